# The pupil who is bullied.
name: Milo
thresholds: {fear: 0, distress: 1, anger: 3, reproach: 3, gratitude: 2}
relations:
  Dex: {like: -1, respect: 1}
  Hana: {like: 3}
facts:
  Dex: {role: bully, pronoun: he}
  Hana: {role: friend, pronoun: she}
  Mrs Adeyemi: {role: teacher, pronoun: she}
topics:
  fight: [hit, push, trip, fight_back]
  teasing: [insult, laugh_at]
  help: [defend, ask_for_help, scold]
rules:
  - {action: hit, target: me, desirability: -8, praiseworthiness: -6}
  - {action: push, target: me, desirability: -6, praiseworthiness: -4}
  - {action: trip, target: me, desirability: -5, praiseworthiness: -5}
  - {action: insult, target: me, desirability: -4, praiseworthiness: -3}
  - {action: hide_bag, target: me, desirability: -3, praiseworthiness: -8}
  - {action: laugh_at, target: me, desirability: -3}
  - {action: threaten, target: me, desirability: -6}
  - {action: cry, subject: me, praiseworthiness: -3}
  - {action: fight_back, subject: me, praiseworthiness: 3}
  - {action: run_off, subject: bully, desirability: 8}
  - {action: lose_interest, subject: bully, desirability: 6}
  - {action: scold, target: bully, desirability: 7, praiseworthiness: 6}
  - {action: defend, target: me, desirability: 8, praiseworthiness: 8}
  - {action: look_away, subject: friend, desirability: -4}
backstory:
  - {action: lend_pencil, subject: Hana, target: me, location: classroom, feeling: gratitude, intensity: 5}
