commands:
  memgraph: ''
  memgraph ablate: --csv --jobs --json --parameters --rules --seed --store --subjects --uri --world
  memgraph accuracy: --agent --csv --json --store --uri
  memgraph ask: --action --agent --aloud --among --asker --claim --day --goal --hours --id --json --location --near --object --person --secrets --since --store --subject --target --templates --trial --until --uri --usually --weekday
  memgraph browser: --agent --json --no-open --open --param --store --uri
  memgraph check: --agent --json --store --uri
  memgraph checkpoint: --agent --delete --json --store --uri
  memgraph compare: --csv --day --json --store --uri
  memgraph consolidate: --agent --csv --day --dry-run --jobs --json --store --uri
  memgraph court: --case --cases --csv --jobs --json --port --seed --store --uri
  memgraph date: --action --agent --csv --day --goal --hours --id --json --limit --location --near --object --person --since --store --subject --target --trial --until --uri --weekday
  memgraph delete: --agent --json --store --uri --yes
  memgraph demo: --json --seed --store --uri
  memgraph draw-world: --day --json --remove --store --uri
  memgraph erase: --agent --day --dry-run --episode --goal --json --person --store --uri --yes
  memgraph experiment: --delays --human --jobs --json --out --parameters --rules --seed --set --store --subjects --sweep --uri --world
  memgraph export: --agent --json --out --store --uri
  memgraph false-memories: --agent --csv --day --goal --json --limit --since --store --until --uri
  memgraph fit: --candidates --human --jobs --json --out --parameters --seed --store --subjects --uri --vary --world
  memgraph fork: --agent --json --parameters --set --store --until --uri
  memgraph import: --agent --aliases --character --column --date-order --day --day-starts --dry-run --embeddings --first-tick --format --json --parameters --prefix --sensors --similarity --skip-bad --store --ticks-per-day --uri
  memgraph mcp: --agent --all-agents --parameters --store --uri
  memgraph parameters: --agent --json --set --store --uri
  memgraph prune: --agent --dry-run --json --store --until --uri --yes
  memgraph query: --agent --csv --graphml --json --param --show --store --uri --write
  memgraph recall: --action --agent --aloud --csv --day --goal --hours --id --json --limit --location --near --object --order --person --since --store --subject --target --trial --until --uri --weekday
  memgraph recognise: --action --agent --day --goal --hours --id --json --location --near --object --person --since --store --subject --target --trial --until --uri --weekday
  memgraph recollect: --agent --json --remove --since --store --until --uri
  memgraph relations: --agent --csv --json --seed --store --templates --uri
  memgraph reminisce: --agent --aloud --budget --json --limit --near --store --templates --uri
  memgraph report: --agent --json --out --store --uri
  memgraph restore: --agent --json --replace --store --uri
  memgraph rollback: --agent --json --store --uri
  memgraph schema: --agent --given --json --of --store --uri
  memgraph school: --seed --store --uri --weeks
  memgraph serve: --aliases --allow-origin --embeddings --host --port --similarity --store --templates --uri
  memgraph server: ''
  memgraph server credentials: --json --store
  memgraph server recover: --json --store
  memgraph server start: --json --store
  memgraph server status: --json --store
  memgraph server stop: --json --store
  memgraph simulate: --agent --days --json --out --seed
  memgraph status: --agent --csv --json --store --uri
  memgraph tell: --agent --aloud --annotate --day --json --length --near --seed --store --templates --to --uri
  memgraph tulving: ''
  memgraph tulving check: --json
  memgraph tulving cues: --embeddings --json --out --seed --wordnet
  memgraph tulving run: --control --csv --hf --json --llm --materials --option --out --parameters --plot --seed --sessions --set --store --uri
  memgraph tulving space: --json --materials --out --seed --sessions --store --uri
  memgraph tulving tables: --json --materials --plot
  memgraph why: --agent --day --goal --json --store --uri
json:
  accuracy: age day lived recalled true true_by_content
  ask to --day 4: belief children claims confidence day feeling first_day goal id last_day level name object ordinal outcome path rank recollection score secret slots source status teller text time to tree value values weight wording
  browser --no-open: ''
  check: agent
  checkpoint: days name
  checkpoint saved: days name
  checkpoint saved --delete: ''
  compare ada ben: day false_memories other_false_memories other_recalled recalled true
  compare ada ben --day 2: day false_memories other_false_memories other_recalled recalled true
  consolidate --day 4: agent day derived forgotten lived merged
  date --action bus: confidence day first_day goal last_day weekday
  delete --agent ben --yes: ''
  draw-world world.yaml: plans
  erase --agent ben --day 2 --yes: actions agent aliases character checkpoints days traces
  export --agent ben --out ben.memgraph: agents
  false-memories: actual belief cause confidence day episode goal path recalled source teller why
  fork ben --until 2: actions agent days episodes objects slept_through texts
  import ada.csv --agent ada --dry-run --date-order dmy: actions added agent agents belief children confidence episodes feeling first_day last_day name object ordinal rank score secret slots source teller to wording
  import ada.csv --agent ada --parameters quick.toml --date-order mdy: actions added agent agents episodes first_day last_day
  parameters --agent ada: appraisal capacity_multiple character cue_bonus dating_noise decay decay_days derivability derive_threshold fading feeling_salience fill_slope fill_threshold first_weekday forgetting gain grace_days idle_minutes landmark_age landmarks majority max_capacity merge_spans merging min_cases near_threshold object_salience_weight overwriting rarity_weight recall_noise recognition_threshold rehearsal_gain rival_share routine_episodes rumour_weight salience salience_weight salient_room salient_threshold scene_minutes schema_half_life score_gain score_noise scoring seed settling_days source_confusion spacing strength_noise subnode_weight suggestibility surprise_weight told_gain trust_weight widest_choice wording_days
  parameters --agent ben --set recall_noise=0.1: appraisal capacity_multiple character cue_bonus dating_noise decay decay_days derivability derive_threshold fading feeling_salience fill_slope fill_threshold first_weekday forgetting gain grace_days idle_minutes landmark_age landmarks majority max_capacity merge_spans merging min_cases near_threshold object_salience_weight overwriting rarity_weight recall_noise recognition_threshold rehearsal_gain rival_share routine_episodes rumour_weight salience salience_weight salient_room salient_threshold scene_minutes schema_half_life score_gain score_noise scoring seed settling_days source_confusion spacing strength_noise subnode_weight suggestibility surprise_weight told_gain trust_weight widest_choice wording_days
  prune --agent ben --yes: actions agent until
  query: cypher defaults name
  'query --write "MATCH (n:Schema {memgraph_id: ''ada/bus''}) SET n.count = 9 RETURN 1 AS done"': done
  query chronobag --graphml day.graphml: nodes
  query size: lived night stored
  query size --show: cypher
  recall: belief children confidence emotion feeling first_day goal id intensity last_day level location name object ordinal outcome rank score secret slots source subject target teller time to towards tree weight wording
  recognise --action bus: belief children confidence feeling first_day goal id last_day level name object ordinal outcome rank recollection score secret slots source teller time to tree weight wording
  recollect: days details false_memories
  recollect --remove: ''
  relations: like person respect why
  reminisce Luke: day kind location memories score sentence speaker text times
  report --out report.html: out
  restore ben.memgraph: agents
  rollback saved --delete-newer: ''
  schema --of bus: count given_count probability
  server credentials: password uri
  server start: running
  server status: running
  server stop --store unused: running
  simulate world.yaml --days 1 --out life.jsonl: actions days out
  status: actions agent days episodes objects slept_through texts
  tell Luke: action claims day location slots subject target teller text
  why --day 2: belief by cases cause confidence context count day episode events level name night path recalled score source time traces value weight what
routes:
  DELETE /agents: agent
  DELETE /checkpoints: name
  DELETE /nights: agent
  DELETE /nights response: agent error slept_through state through
  GET /agents: agent
  GET /agents response: actions agent days episodes objects slept_through texts
  GET /ask: action agent among asker day goal hours id location near object person secrets since subject target trial until usually want weekday
  GET /ask response: about action belief believed children claims confidence day emotion feeling first_day goal hour id intensity is_usual last_day level location name object ordinal outcome part path rank recollection score secret slots source status subject target teller text time towards tree value values weight wording
  GET /checkpoints: ''
  GET /checkpoints response: days name
  GET /date: action agent day goal hours id limit location near object person since subject target trial until weekday
  GET /date response: confidence day first_day goal last_day weekday
  GET /export: agent
  GET /nights: ''
  GET /nights response: agent error slept_through state through
  GET /parameters: agent
  GET /parameters response: action appraisal backstory capacity_multiple character cue_bonus dating_noise decay decay_days derivability derive_threshold desirability desirability_for_other facts fading failure feeling feeling_salience fill_slope fill_threshold first_weekday forgetting gain goals grace_days idle_minutes intensity landmark_age landmarks like location majority max_capacity merge_spans merging min_cases mood mood_half_life name near_threshold object_salience_weight overwriting praiseworthiness probability pronoun rarity_weight recall_noise recognition_threshold rehearsal_gain relations respect rival_share role routine_episodes rules rumour_weight salience salience_weight salient_room salient_threshold scene_minutes schema_half_life score_gain score_noise scoring seed settling_days slots source_confusion spacing strength_noise subject subnode_weight success suggestibility surprise_weight target threshold thresholds told_gain topics trust_weight widest_choice wording_days words
  GET /recall: action agent day goal hours id limit location near object order person since subject target trial until weekday
  GET /recall response: belief children confidence emotion feeling first_day goal hour id intensity is_usual last_day level name object ordinal outcome part rank score secret slots source teller time towards tree weight wording
  GET /recognise: action agent day goal hours id location near object person since subject target trial until weekday
  GET /recognise response: belief children confidence emotion feeling first_day goal hour id intensity is_usual last_day level name object ordinal outcome part rank recollection score secret slots source teller time towards tree weight wording
  GET /relations: agent person seed
  GET /relations response: like person respect why
  GET /reminisce: agent budget key limit near
  GET /reminisce response: day kind location memories score sentence speaker text times
  GET /schema: agent given of
  GET /schema response: count given_count probability
  GET /tell: agent annotate day key length listener near seed
  GET /tell response: action claims day location slots subject target teller text
  POST /agents: action agent backstory character desirability desirability_for_other facts failure feeling goals intensity like location mood mood_half_life name parameters praiseworthiness preset probability pronoun relations respect role rules slots subject success target threshold thresholds topics words
  POST /agents response: actions agent days episodes objects slept_through texts
  POST /ask: action agent aloud among asker claim day goal hours id location near object person secrets since subject target trial until usually want weekday
  POST /ask response: about action belief believed children claims confidence day emotion feeling first_day goal hour id intensity is_usual last_day level location name object ordinal outcome part path rank recollection score secret slots source status subject target teller text time towards tree value values weight wording
  POST /checkpoints: agent name
  POST /checkpoints response: days name
  POST /hearsay: action batch claims day force listener location slots story subject target teller text time
  POST /hearsay response: claims waiting
  POST /nights: agent day force
  POST /parameters: agent parameters
  POST /parameters response: action appraisal backstory capacity_multiple character cue_bonus dating_noise decay decay_days derivability derive_threshold desirability desirability_for_other facts fading failure feeling feeling_salience fill_slope fill_threshold first_weekday forgetting gain goals grace_days idle_minutes intensity landmark_age landmarks like location majority max_capacity merge_spans merging min_cases mood mood_half_life name near_threshold object_salience_weight overwriting praiseworthiness probability pronoun rarity_weight recall_noise recognition_threshold rehearsal_gain relations respect rival_share role routine_episodes rules rumour_weight salience salience_weight salient_room salient_threshold scene_minutes schema_half_life score_gain score_noise scoring seed settling_days slots source_confusion spacing strength_noise subject subnode_weight success suggestibility surprise_weight target threshold thresholds told_gain topics trust_weight widest_choice wording_days words
  POST /recall: action agent day goal hours id limit location near object order person since subject target trial until weekday
  POST /recall response: belief children confidence emotion feeling first_day goal hour id intensity is_usual last_day level name object ordinal outcome part rank score secret slots source teller time towards tree weight wording
  POST /records: about agent attention batch day dialogue episode extra feeling force in_sight intensity kind location name outcome people records salience secret slots speaker subject target teller text time towards trace words
  POST /records response: added waiting
  POST /reminisce: agent budget key limit near
  POST /reminisce response: day kind location memories score sentence speaker text times
  POST /restore: agent replace
  POST /restore response: agents
  POST /rollback: agent name
  POST /scenes: batch day emotion feelings force in_sight intensity location name people salience slots subject target time towards trace witnesses words
  POST /scenes response: added waiting
  POST /tell: agent annotate day key length listener near seed
  POST /tell response: action claims day location slots subject target teller text
queries:
  about-to-be-forgotten: first_day last_day level night nights path score
  chronobag: day level
  episode: day goal
  false-memories-by-age: days false_memories recalled
  false-memories-by-cause: cause confidence false_memories
  false-memories-by-goal: episodes false_memories goal
  forgotten: first_day last_day level night path score
  happened: day depth goal
  ladder: day days
  later-traces: about day kind path score teller trust
  merged: day goal level member_days members path support
  object: level object
  probability: count given_count probability x y
  races: belief cause day path strength
  recollection: day depth goal
  relations: events like person respect
  retention: days lived true_by_content true_share
  rumour: claim date day listener teller text
  schema-drift: first_day goal last_day times
  schema-under-goal: cases context count depth entry expects goal
  size: lived night stored
  strength-by-age: days details recalled
  substitutions: actual days limit recalled times
  whole-schema: link node
  world: goal world
python:
  analysis.FalseMemory: actual belief cause confidence day episode goal path recalled source teller why
  analysis.accuracy: ''
  analysis.check: ''
  analysis.compare: since until
  analysis.false_memories: day goal since until
  analysis.happened: ''
  analysis.named_queries: ''
  analysis.query: agent parameters write
  analysis.recollect: since until
  analysis.remove_recollections: ''
  analysis.why: detail goal
  engine.Answer: claims confidence day path recollection source status teller value values
  engine.Character: backstory facts goals mood mood_half_life name relations rules threshold thresholds topics
  engine.ConsolidationError: ''
  engine.InputError: ''
  engine.MemgraphError: ''
  engine.Memory: ask change_parameters consolidate date parameters recall recognise record schema status
  engine.Memory.ask: action aloud among asker claim day goal hours id location near object person secrets since subject target trial until usually weekday
  engine.Memory.consolidate: progress
  engine.Memory.date: action day goal hours id limit location near object person since subject target trial until weekday
  engine.Memory.recall: action aloud day goal hours id limit location near object order person since subject target trial until weekday
  engine.Memory.recognise: action day goal hours id location near object person since subject target trial until weekday
  engine.Memory.record: about attention day episode extra feeling in_sight intensity kind location outcome people salience secret slots speaker subject target teller text time towards trace words
  engine.Memory.schema: given
  engine.Naming: aliases near threshold
  engine.Night: agent day derived forgotten lived merged
  engine.Parameters: appraisal capacity_multiple character cue_bonus dating_noise decay decay_days derivability derive_threshold fading feeling_salience fill_slope fill_threshold first_weekday forgetting gain grace_days idle_minutes landmark_age landmarks majority max_capacity merge_spans merging min_cases near_threshold object_salience_weight overwriting rarity_weight recall_noise recognition_threshold rehearsal_gain rival_share routine_episodes rumour_weight salience salience_weight salient_room salient_threshold scene_minutes schema_half_life score_gain score_noise scoring seed settling_days source_confusion spacing strength_noise subnode_weight suggestibility surprise_weight told_gain trust_weight widest_choice wording_days
  engine.Probability: count given_count probability
  engine.Recollection: first_day goal id last_day level outcome time tree weight
  engine.Record: agent attention day episode extra of origin outcome secret trace
  engine.Record.of: about agent attention day dialogue episode extra feeling in_sight intensity kind location origin outcome people salience secret slots speaker subject target teller text time towards trace words
  engine.ServerError: ''
  engine.Slot: belief confidence object rank source teller
  engine.Store: agents close consolidate create import_records memories memory record status
  engine.Store.consolidate: jobs progress
  engine.Store.create: parameters
  engine.Store.import_records: naming parameters
  engine.Store.memory: name
  engine.Store.record: batch naming
  experiments.Design: delays experiment human load of parameters study world
  experiments.Design.of: delays human parameters rules seed subjects world
  experiments.Result: load points rmse save trials
  experiments.ablate: jobs progress
  experiments.fit: human jobs parameters progress seed subjects world
  experiments.run_experiment: jobs progress
  experiments.sweep: jobs progress
  lexicon.Meaning: model
  lexicon.Sound: ''
  lexicon.Stems: ''
  lexicon.any_of: ''
  live.behaviour_trees.Recorder: abandon clock goals ignore in_sight
  live.mcp_server.serve_mcp: parameters
  live.service.serve: host naming port templates token
  loaders.from_frame: agent columns first_tick ticks_per_day
  loaders.import_logs: agent columns day first_tick format naming parameters prefix sensors ticks_per_day
  loaders.load: agent columns day first_tick format prefix sensors ticks_per_day
  loaders.load_aliases: ''
  loaders.load_character: ''
  loaders.load_parameters: ''
  loaders.write_log: ''
  server.Server: credentials recover start status stop
  server.Server.recover: progress
  server.Server.start: progress
  server.open_store: progress
  simulator.School: advise seed
  simulator.draw_world: day remove
  simulator.load_world: path
  simulator.simulate: agent seed world
  stories.Evaluation: like person respect
  stories.ask: action aloud among asker claim day goal hours id location near object person secrets since subject target templates trial until usually weekday
  stories.load_templates: ''
  stories.pass_on: batch day time
  stories.reconstruct: day key near
  stories.record_scene: about batch day feeling feelings in_sight intensity kind location naming people slots subject target teller time towards words
  stories.relations: person seed templates
  stories.reminisce: budget near templates
  stories.search: aloud budget limit near templates
  stories.tell: aloud annotate day key length listener near seed templates
  transfer.Checkpoint: days name
  transfer.checkpoint: agent
  transfer.checkpoints: ''
  transfer.delete: ''
  transfer.delete_checkpoint: ''
  transfer.erase: day episode goal person progress
  transfer.export: agents
  transfer.fork: changes progress until
  transfer.prune: until
  transfer.restore: name replace
  transfer.rollback: agent
  tulving.CallError: ''
  tulving.ChatSubject: control model study
  tulving.HfModel: complete
  tulving.LlmModel: complete
  tulving.MemorySubject: attention closeness parameters rhyme study
  tulving.build_materials: embeddings seed wordnet
  tulving.flaws: ''
  tulving.load_materials: ''
  tulving.load_published: materials
  tulving.load_run: ''
  tulving.load_words: ''
  tulving.plot: ''
  tulving.plot_ecphory: materials seed sessions
  tulving.run: materials progress seed sessions
  tulving.tabulate: subject
  tulving.write_materials: ''
  views.report: ''
  views.to_frame: kind
  views.to_networkx: agent parameters
  views.to_py2neo: ''
  views.tree_to_networkx: ''
  views.write_graphml: ''
