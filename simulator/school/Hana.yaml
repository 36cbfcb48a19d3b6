# The bystander.
name: Hana
relations:
  Milo: {like: 3}
facts:
  Milo: {role: victim, pronoun: he}
  Dex: {role: bully, pronoun: he}
  Mrs Adeyemi: {role: teacher, pronoun: she}
rules:
  - {subject: bully, target: victim, desirability: -2, desirability_for_other: -6, praiseworthiness: -6}
  - {action: cry, subject: victim, desirability: -5, desirability_for_other: -9}
  - {action: fight_back, praiseworthiness: 4}
  - {action: tell, subject: victim, praiseworthiness: 5}
  - {action: defend, subject: me, praiseworthiness: 7}
  - {action: look_away, subject: me, praiseworthiness: -7}
