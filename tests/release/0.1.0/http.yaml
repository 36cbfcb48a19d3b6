POST /agents:
  body: [object, required]
  response 200: [object]
  response 4XX: [object]
  response 503: [object]
POST /agents body:
  agent: [string, required]
  parameters: [object]
POST /agents response 200:
  agent: [string]
  days: [integer]
  actions: [integer]
  episodes: [integer]
  lived_details: [integer]
  slept_through: [integer]
  stored_details: [integer]
  objects: [integer]
POST /agents response 4XX:
  error: [string]
POST /agents response 503:
  error: [string]
GET /agents:
  query agent: [string]
  response 200: [array]
  response 4XX: [object]
  response 503: [object]
GET /agents response 200[]:
  agent: [string]
  days: [integer]
  actions: [integer]
  episodes: [integer]
  lived_details: [integer]
  slept_through: [integer]
  stored_details: [integer]
  objects: [integer]
GET /agents response 4XX:
  error: [string]
GET /agents response 503:
  error: [string]
POST /records:
  body: [object, required]
  response 200: [object]
  response 4XX: [object]
  response 503: [object]
POST /records body:
  batch: [string, required]
  records: [array, required]
POST /records body.records[]:
  agent: [string, required]
  day: [number]
  time: [string]
  trace: [array, required]
  slots: [object]
  subject: [string]
  target: [string]
  location: [string]
  people: [array]
  in_sight: [array]
  words: [string]
  episode: [string]
  outcome: [string]
  salience: [number]
  kind: [string]
  feeling: [string]
  intensity: [number]
  towards: [string]
  teller: [string]
  about: [integer, string]
  extra: [object]
POST /records body.records[].trace[]:
  name: [string, required]
  slots: [object]
  salience: [number]
POST /records response 200:
  added: [boolean]
POST /records response 4XX:
  error: [string]
POST /records response 503:
  error: [string]
GET /nights:
  response 200: [array]
  response 4XX: [object]
  response 503: [object]
GET /nights response 200[]:
  agent: [string]
  state: [string, choice sleeping, choice done, choice failed]
  through: [integer]
  slept_through: [integer]
  error: [string]
GET /nights response 4XX:
  error: [string]
GET /nights response 503:
  error: [string]
POST /nights:
  body: [object, required]
  response 202: [array]
  response 4XX: [object]
  response 503: [object]
POST /nights body:
  agent: [string]
  day: [integer, required]
POST /nights response 202[]:
  agent: [string]
  state: [string, choice sleeping, choice done, choice failed]
  through: [integer]
  slept_through: [integer]
  error: [string]
POST /nights response 4XX:
  error: [string]
POST /nights response 503:
  error: [string]
GET /recall:
  query agent: [string, required]
  query near: [array, choice stems, choice meaning, choice sound, 'default []']
  query day: [integer]
  query since: [integer]
  query until: [integer]
  query goal: [string]
  query action: [string]
  query object: [string]
  query person: [string]
  query trial: [integer, default 0]
  query limit: [integer, default 100]
  response 200: [array]
  response 4XX: [object]
  response 503: [object]
GET /recall response 200[]:
  goal: [string]
  first_day: [integer]
  last_day: [integer]
  level: [integer]
  outcome: [string]
  weight: [number]
  tree: [object]
GET /recall response 200[].tree:
  name: [string]
  source: [string]
  confidence: [number]
  ordinal: [integer]
  slots: [object]
  children: [array]
  score: [number]
  wording: [string]
  feeling: [object]
GET /recall response 200[].tree.slots.*:
  object: [string]
  source: [string]
  confidence: [number]
GET /recall response 200[].tree.feeling:
  emotion: [string]
  intensity: [number]
  towards: [string]
GET /recall response 4XX:
  error: [string]
GET /recall response 503:
  error: [string]
GET /recognise:
  query agent: [string, required]
  query near: [array, choice stems, choice meaning, choice sound, 'default []']
  query day: [integer]
  query since: [integer]
  query until: [integer]
  query goal: [string]
  query action: [string]
  query object: [string]
  query person: [string]
  query trial: [integer, default 0]
  response 200: [object]
  response 4XX: [object]
  response 503: [object]
GET /recognise response 200:
  recognised: [boolean]
  confidence: [number]
  source: [string]
  recollection: [object]
GET /recognise response 200.recollection:
  goal: [string]
  first_day: [integer]
  last_day: [integer]
  level: [integer]
  outcome: [string]
  weight: [number]
  tree: [object]
GET /recognise response 200.recollection.tree:
  name: [string]
  source: [string]
  confidence: [number]
  ordinal: [integer]
  slots: [object]
  children: [array]
  score: [number]
  wording: [string]
  feeling: [object]
GET /recognise response 200.recollection.tree.slots.*:
  object: [string]
  source: [string]
  confidence: [number]
GET /recognise response 200.recollection.tree.feeling:
  emotion: [string]
  intensity: [number]
  towards: [string]
GET /recognise response 4XX:
  error: [string]
GET /recognise response 503:
  error: [string]
GET /date:
  query agent: [string, required]
  query near: [array, choice stems, choice meaning, choice sound, 'default []']
  query day: [integer]
  query since: [integer]
  query until: [integer]
  query goal: [string]
  query action: [string]
  query object: [string]
  query person: [string]
  query trial: [integer, default 0]
  query limit: [integer, default 100]
  response 200: [array]
  response 4XX: [object]
  response 503: [object]
GET /date response 200[]:
  goal: [string]
  day: [integer]
  weekday: [string]
  first_day: [integer]
  last_day: [integer]
  confidence: [number]
  usual_hour: [integer]
GET /date response 4XX:
  error: [string]
GET /date response 503:
  error: [string]
GET /schema:
  query agent: [string, required]
  query of: [array, required]
  query given: [array, 'default []']
  response 200: [object]
  response 4XX: [object]
  response 503: [object]
GET /schema response 200:
  count: [integer]
  given_count: [integer]
  probability: [number]
GET /schema response 4XX:
  error: [string]
GET /schema response 503:
  error: [string]
POST /checkpoints:
  body: [object, required]
  response 200: [object]
  response 4XX: [object]
  response 503: [object]
POST /checkpoints body:
  name: [string, required]
  agent: [string]
POST /checkpoints response 200:
  name: [string]
  whole_store: [boolean]
  days: [object]
POST /checkpoints response 4XX:
  error: [string]
POST /checkpoints response 503:
  error: [string]
GET /checkpoints:
  response 200: [array]
  response 4XX: [object]
  response 503: [object]
GET /checkpoints response 200[]:
  name: [string]
  whole_store: [boolean]
  days: [object]
GET /checkpoints response 4XX:
  error: [string]
GET /checkpoints response 503:
  error: [string]
DELETE /checkpoints:
  query name: [string, required]
  response 204: []
  response 4XX: [object]
  response 503: [object]
DELETE /checkpoints response 4XX:
  error: [string]
DELETE /checkpoints response 503:
  error: [string]
POST /rollback:
  body: [object, required]
  response 200: [object]
  response 4XX: [object]
  response 503: [object]
POST /rollback body:
  name: [string, required]
  agent: [string]
POST /rollback response 200:
  restored: [array]
  deleted: [array]
POST /rollback response 4XX:
  error: [string]
POST /rollback response 503:
  error: [string]
GET /tell:
  query agent: [string, required]
  query near: [array, choice stems, choice meaning, choice sound, 'default []']
  query key: [string]
  query day: [integer]
  query seed: [integer, default 0]
  query listener: [string, default "you"]
  query annotate: [boolean, default false]
  response 200: [object]
  response 4XX: [object]
  response 503: [object]
GET /tell response 200:
  teller: [string]
  text: [string]
  claims: [array]
GET /tell response 200.claims[]:
  subject: [string]
  action: [string]
  target: [string]
  slots: [object]
  location: [string]
  day: [integer]
GET /tell response 4XX:
  error: [string]
GET /tell response 503:
  error: [string]
GET /reminisce:
  query agent: [string, required]
  query near: [array, choice stems, choice meaning, choice sound, 'default []']
  query key: [string, required]
  query budget: [integer, default 1000]
  response 200: [object]
  response 4XX: [object]
  response 503: [object]
GET /reminisce response 200:
  text: [string]
GET /reminisce response 4XX:
  error: [string]
GET /reminisce response 503:
  error: [string]
GET /relations:
  query agent: [string, required]
  query person: [string]
  query seed: [integer, default 0]
  response 200: [array]
  response 4XX: [object]
  response 503: [object]
GET /relations response 200[]:
  person: [string]
  like: [number]
  respect: [number]
  why: [string]
GET /relations response 4XX:
  error: [string]
GET /relations response 503:
  error: [string]
POST /scenes:
  body: [object, required]
  response 200: [object]
  response 4XX: [object]
  response 503: [object]
POST /scenes body:
  batch: [string, required]
  day: [number]
  time: [string]
  trace: [array, required]
  slots: [object]
  subject: [string, required]
  target: [string]
  location: [string]
  people: [array]
  in_sight: [array]
  words: [string]
  witnesses: [array, required]
  feelings: [object, 'default {}']
POST /scenes body.trace[]:
  name: [string, required]
  slots: [object]
  salience: [number]
POST /scenes body.feelings.*:
  emotion: [string, required]
  intensity: [number, required]
  towards: [string]
POST /scenes response 200:
  added: [boolean]
POST /scenes response 4XX:
  error: [string]
POST /scenes response 503:
  error: [string]
POST /hearsay:
  body: [object, required]
  response 200: [object]
  response 4XX: [object]
  response 503: [object]
POST /hearsay body:
  batch: [string, required]
  day: [number]
  time: [string]
  story: [object, required]
  listener: [string, required]
POST /hearsay body.story:
  teller: [string, required]
  text: [string, required]
  claims: [array, required]
POST /hearsay body.story.claims[]:
  subject: [string, required]
  action: [string, required]
  target: [string, required]
  slots: [object, required]
  location: [string, required]
  day: [integer, required]
POST /hearsay response 200:
  claims: [integer]
POST /hearsay response 4XX:
  error: [string]
POST /hearsay response 503:
  error: [string]
