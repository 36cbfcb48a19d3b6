# What the OpenAPI page offers to send, by route. Sent from the top down, each of them succeeds.
agents:
  create_agent: {agent: ada, preset: human, character: {relations: {Bo: {like: 4}}}}
  list_agents: {}
  parameters: {agent: ada}
  change_parameters: {agent: ada, parameters: {dating_noise: 0.5}}
living:
  record:
    batch: run-7:tick-1042
    records:
      - {agent: ada, day: 1.8, trace: [dinner, eat], slots: {food: soup}, attention: 10}
  start_nights: {agent: ada, day: 1}
  watch_nights: {}
  cancel_nights: {}
remembering:
  recall: {agent: ada}
  recall_aloud: {agent: ada, goal: dinner}
  recognise: {agent: ada, object: soup}
  date: {agent: ada, goal: dinner}
  schema: {agent: ada, of: [eat]}
stories:
  tell: {agent: ada}
  tell_aloud: {agent: ada, key: soup}
  ask: {agent: ada, want: food}
  ask_aloud: {agent: ada, want: food, action: eat, claim: {food: stew}, asker: Bo}
  reminisce: {agent: ada, key: soup}
  reminisce_aloud: {agent: ada, key: soup}
  relations: {agent: ada}
  record_scene:
    batch: run-7:scene-12
    witnesses: [ada]
    day: 2.5
    trace: [push]
    subject: Dex
    target: ada
    feelings: {ada: {emotion: fear, intensity: 6}}
  pass_on:
    batch: run-7:talk-3
    day: 2.6
    listener: ada
    story:
      teller: Bo
      text: Dex pushed me.
      claims: [{subject: Dex, action: push, target: me, slots: {}, location: yard, day: 2}]
saved games:
  checkpoint: {agent: ada, name: slot 1}
  list_checkpoints: {}
  rollback: {agent: ada, name: slot 1}
  export: {agent: [ada]}
  restore: {replace: true}
deleting:
  delete_agent: {agent: ada}
  delete_checkpoint: {name: slot 1}
