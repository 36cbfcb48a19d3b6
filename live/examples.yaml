# What the OpenAPI page offers to send, by route. Sent from the top down, each of them succeeds.
# They end by deleting their agent and their checkpoint, so those have names that nobody would choose.
agents:
  create_agent: {agent: docs_example, preset: human, character: {relations: {Bo: {like: 4}}}}
  list_agents: {}
  parameters: {agent: docs_example}
  change_parameters: {agent: docs_example, parameters: {dating_noise: 0.5}}
  describe:
    agent: docs_example
    features: {Bo: {hair: red, build: slim}, Dex: {hair: red, build: heavy}}
    alike: {soup: {stew: 0.7}}
  descriptions: {agent: docs_example}
living:
  record:
    batch: run-7:tick-1042
    records:
      - {agent: docs_example, day: 1.8, trace: [dinner, eat], slots: {food: soup}, attention: 10}
  start_nights: {agent: docs_example, day: 1}
  watch_nights: {}
  cancel_nights: {}
remembering:
  recall: {agent: docs_example}
  recall_aloud: {agent: docs_example, goal: dinner}
  recognise: {agent: docs_example, object: soup}
  date: {agent: docs_example, goal: dinner}
  schema: {agent: docs_example, of: [eat]}
stories:
  tell: {agent: docs_example}
  tell_aloud: {agent: docs_example, key: soup}
  ask: {agent: docs_example, want: food}
  ask_aloud: {agent: docs_example, want: food, action: eat, claim: {food: stew}, asker: Bo}
  reminisce: {agent: docs_example, key: soup}
  reminisce_aloud: {agent: docs_example, key: soup}
  relations: {agent: docs_example}
  record_scene:
    batch: run-7:scene-12
    witnesses: [docs_example]
    day: 2.5
    trace: [push]
    subject: Dex
    target: docs_example
    feelings: {docs_example: {emotion: fear, intensity: 6}}
  pass_on:
    batch: run-7:talk-3
    day: 2.6
    listener: docs_example
    story:
      teller: Bo
      text: Dex pushed me.
      claims: [{subject: Dex, action: push, target: me, slots: {}, location: yard, day: 2}]
saved games:
  checkpoint: {agent: docs_example, name: docs_example}
  list_checkpoints: {}
  rollback: {agent: docs_example, name: docs_example}
  export: {agent: [docs_example]}
  restore: {replace: true}
deleting:
  delete_agent: {agent: docs_example}
  delete_checkpoint: {name: docs_example}
