# The talking head's styles. Each figure multiplies the natural style's, except resting_smile.
natural: {lips: 1.0, head: 1.0, brows: 1.0, smiles: 1.0, nods: 1.0, glances: 1.0, resting_smile: 0.0}
calm: {lips: 0.9, head: 0.55, brows: 0.5, smiles: 0.6, nods: 0.7, glances: 0.6, resting_smile: 0.0}
lively: {lips: 1.15, head: 1.5, brows: 1.5, smiles: 1.5, nods: 2.0, glances: 1.3, resting_smile: 0.08}
warm: {lips: 1.0, head: 1.0, brows: 1.1, smiles: 2.2, nods: 1.6, glances: 0.7, resting_smile: 0.18}
