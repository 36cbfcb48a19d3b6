# The bully.
name: Dex
relations:
  Milo: {like: -3, respect: -4}
facts:
  Milo: {role: victim, pronoun: he}
  Hana: {pronoun: she}
  Mrs Adeyemi: {role: teacher, pronoun: she}
rules:
  - {subject: me, target: victim, desirability: 3, desirability_for_other: -6}
  - {action: run_off, subject: me, praiseworthiness: -7}
  - {action: cry, subject: victim, desirability: 6, desirability_for_other: -8}
  - {action: fight_back, desirability: -5, praiseworthiness: -7}
  - {action: tell, subject: victim, desirability: -3, praiseworthiness: -7}
  - {action: scold, target: me, desirability: -7}
  - {action: defend, desirability: -3, praiseworthiness: -4}
