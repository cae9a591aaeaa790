"""How often the limits held the motors back, and how closely they followed their commands."""

from collections.abc import Mapping

import numpy as np

from animaface.arrays import Floats
from animaface.evaluation.metrics import correlation
from animaface.evaluation.section import AbsentError, Plot, Section
from animaface.evaluation.session import MODES, Session, nearest, sampled
from animaface.evaluation.timing import GROUPS

Limits = Mapping[str, tuple[float, float]]
"""Each actuator's lowest and highest angle, in radians from rest."""

_AT_LIMIT = 0.01  # Of an actuator's range
_HELD_BACK = np.radians(0.5)
_ROUNDING = 1e-5
_LAGS = np.arange(-250, 501, 5) / 1000


def score_limits(session: Session, limits: Limits) -> Section:
    """Shares of the drivers' writes. A limit that is also the rest position does not count."""
    section = Section()
    with section.attempt("at_limit_percent", "most_at_limit", "beyond_limit"):
        _at_limits(session, limits, section)
    with section.attempt("held_back_percent", "most_held_back"):
        _held_back(session, section)
    with section.attempt("stopped_s", "fault_s"):
        states = session.rows("servos/state")
        lasted = np.diff(states["stamp"], append=states["stamp"][-1]).clip(0, 1)
        stopped, fault = (lasted[states["mode"] == MODES.index(m)] for m in ("stopped", "fault"))
        section.put(stopped_s=stopped.sum(), fault_s=fault.sum())
    return section


def score_tracking(session: Session, jaw: str | None) -> Section:
    """Each joint's angle at a command's stamp, against that command."""
    section = Section()
    with section.attempt("rms_deg", "p95_deg", "worst_joint", "worst_joint_rms_deg", "jaw_lag_ms"):
        session.need("joint_states")
        errors, commands = {}, {}
        for role in (f"{group}/command" for group in GROUPS):
            for name in session.tracks(role).keys() & session.tracks("joint_states").keys():
                times, wanted = commands[name] = session.curve(role, name)
                error = np.degrees(sampled(session.curve("joint_states", name), times) - wanted)
                if np.isfinite(error).any():
                    errors[name] = np.abs(error[np.isfinite(error)]).astype(np.float32)
        if not errors:
            session.need("servos/command")
            raise AbsentError("no joint has both commands and states at the same time")
        squares = {name: np.mean(errors[name] ** 2, dtype=float) for name in sorted(errors)}
        worst = max(squares, key=squares.__getitem__)
        section.put(
            rms_deg=np.sqrt(np.mean(list(squares.values()))),
            p95_deg=np.percentile(np.concatenate(list(errors.values())), 95),
            worst_joint=worst,
            worst_joint_rms_deg=np.sqrt(squares[worst]),
        )
        curves = {"command": commands[worst], "position": session.curve("joint_states", worst)}
        lines = {name: (times, np.degrees(angles)) for name, (times, angles) in curves.items()}
        section.plots.append(Plot(f"Tracking of {worst}, degrees", lines))
        if jaw is None or jaw not in errors:
            raise AbsentError("no jaw is commanded; name its joint with --jaw")
        section.put(jaw_lag_ms=1000 * _lag(commands[jaw], session.curve("joint_states", jaw)))
    return section


def _lag(command: tuple[Floats, Floats], position: tuple[Floats, Floats]) -> float:
    """Seconds, to the nearest thousandth, by which `position` trails `command`."""
    seen = np.isfinite(sampled(position, command[0]))
    times, wanted = command[0][seen], command[1][seen]

    def best(lags: Floats) -> tuple[float, float]:
        return max((correlation(wanted, np.interp(times + by, *position)), by) for by in lags)

    fit, lag = best(_LAGS)
    if fit < 0.5 or lag in _LAGS[[0, -1]]:
        raise AbsentError("the jaw did not follow any movement")
    return best(lag + np.arange(-4, 5) / 1000)[1]


def _at_limits(session: Session, limits: Limits, section: Section) -> None:
    roles = [f"{group}/state" for group in GROUPS if session.has(f"{group}/state")]
    roles = roles or ["joint_states"]
    session.need(roles[0])
    if not limits:
        raise AbsentError("the bag does not give the head's limits; name it with --head")
    shares, beyond, lines, touching = {}, 0, {}, []
    for role in roles:
        times = session.rows(role)["stamp"]
        count = np.zeros(len(times))
        for name, (rows, angles) in session.tracks(role).items():
            if name not in limits:
                continue
            lower, upper = limits[name]
            near = _AT_LIMIT * (upper - lower)
            at = (lower < -near) & (angles <= lower + near) | (upper > near) & (
                angles >= upper - near
            )
            shares[name] = at.mean()
            count[rows] += at
            beyond += int(np.sum((angles < lower - _ROUNDING) | (angles > upper + _ROUNDING)))
        lines[role.partition("/")[0]] = times, count
        touching.append(times[count > 0])
    if not shares:
        raise AbsentError("the head's actuators are not the bag's; name the right one with --head")
    times = session.rows(roles[0])["stamp"]
    section.put(
        at_limit_percent=100 * np.mean(nearest(times, np.concatenate(touching), 1 / 60) >= 0),
        most_at_limit=_most(shares),
        beyond_limit=beyond,
    )
    section.plots.append(Plot("Actuators at the end of their travel", lines))


def _held_back(session: Session, section: Section) -> None:
    """Whichever limit it was: of speed, of acceleration, or of two servos together."""
    session.need("servos/state")
    shares, followed, held = {}, np.zeros(0), []
    for state, command in ((f"{group}/state", f"{group}/command") for group in GROUPS):
        for name in sorted(session.tracks(state).keys() & session.tracks(command).keys()):
            (rows, written), (given, wanted) = (session.tracks(r)[name] for r in (state, command))
            states = session.rows(state)[rows]
            cause = nearest(states["command"], session.rows(command)["stamp"][given])
            if (used := (cause >= 0) & (states["mode"] == MODES.index("following"))).any():
                short = np.abs(written[used] - wanted[cause[used]]) > _HELD_BACK
                shares[name] = short.mean()
                followed = np.union1d(followed, states["command"][used])
                held.append(states["command"][used][short])
    if not shares:
        raise AbsentError("no command reached the motors")
    share = len(np.unique(np.concatenate(held))) / len(followed)
    section.put(held_back_percent=100 * share, most_held_back=_most(shares))


def _most(shares: Mapping[str, float]) -> str:
    name = max(shares, key=shares.__getitem__)
    return name if shares[name] else "none"
