name: Appraisal
type: titanSkill
icon: magnifying-glass
system:
  fee: 500
  description: <p>Judge the worth of gems, idols and other rare goods.</p>
