"""Which of a bag's topics plays which part, by name, by the user's word, or else by type."""

import re
from collections.abc import Mapping

from animaface.bags import media
from animaface.bags.reader import Bag
from animaface.errors import unknown_name

ROLES = {
    "robot/voice": "AudioChunk",
    "partner/voice": "AudioChunk",
    "face/conversation": "FaceFrame",
    "face": "FaceFrame",
    "servos/command": "JointState",
    "steppers/command": "JointState",
    "servos/state": "DriverState",
    "steppers/state": "DriverState",
    "joint_states": "JointState",
    "humans/faces/partner/face": "PartnerFace",
    "humans/faces/partner/forecast": "FaceForecast",
    "humans/voices/partner/is_speaking": "Bool",
    "markers": "String",
}
CAMERA = "camera"
_COMMAND = "command|cmd|target|goal"
# Where a type has several uses, what another topic's name must match to be taken for this one.
_HINTS = {
    "face": r"^(?!.*conversation)",
    "servos/command": rf"^(?!.*stepper).*({_COMMAND})",
    "steppers/command": rf"stepper.*({_COMMAND})",
    "servos/state": "servo",
    "steppers/state": "stepper",
    "joint_states": rf"^(?!.*({_COMMAND}))",
    "humans/faces/partner/face": "",
    "humans/faces/partner/forecast": "",
    "markers": "marker",
}


class Sources:
    """`topics` maps each role to the bag's topic. `voices` are those that may be the robot's."""

    def __init__(self, bag: Bag, given: Mapping[str, str]) -> None:
        """`given` maps roles to topics; an empty name leaves that role out."""
        self._bag = bag
        for role in given.keys() - {*ROLES, CAMERA}:
            raise unknown_name("role", role, [*ROLES, CAMERA])
        kinds: dict[str, tuple[str, ...]] = {role: (kind,) for role, kind in ROLES.items()}
        kinds |= {media.ROBOT_VOICE: media.SOUND_TYPES, media.PARTNER_VOICE: media.SOUND_TYPES}
        found = {role: role for role in ROLES if role in media.topics_of(bag, *kinds[role])}
        found = {role: topic for role, topic in found.items() if role not in given}
        for role in ROLES.keys() & {role for role, name in given.items() if name}:
            topic = media.named_topic(bag, given[role], *kinds[role])
            found = {other: each for other, each in found.items() if each != topic} | {role: topic}
        self._candidates: dict[str, list[str]] = {}
        for role in [role for role in _HINTS if role not in found and role not in given]:
            free = [
                each for each in media.topics_of(bag, ROLES[role]) if each not in found.values()
            ]
            self._candidates[role] = [each for each in free if re.search(_HINTS[role], each, re.I)]
            if len(self._candidates[role]) == 1:
                found[role] = self._candidates[role][0]
        self.partner = found.get(media.PARTNER_VOICE)
        self.voices = [each for each in media.voice_topics(bag) if each != self.partner]
        if media.ROBOT_VOICE in found or media.ROBOT_VOICE in given:
            self.voices = [found[media.ROBOT_VOICE]] if media.ROBOT_VOICE in found else []
        self.camera = given.get(CAMERA)
        self.topics = {
            role: topic
            for role, topic in found.items()
            if topic in media.topics_of(bag, ROLES[role])
        }

    def why_not(self, role: str) -> str:
        """The reason that no topic plays `role`."""
        if len(candidates := self._candidates.get(role, [])) > 1:
            return f"{' or '.join(candidates)} could be {role}; choose with --topic {role}=NAME"
        return f"the bag has no {role}"
