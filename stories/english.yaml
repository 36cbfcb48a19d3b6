# What the teller knows of English, beyond the word forms of lemminflect.

prepositions: >-
  about above across after against along among around at before behind below beside between by
  during for from in inside into near of on onto over past through to towards under until with without
particles: up down off out away back over aside on in
determiners: >-
  a an the my your his her its our their this that these those some any no another each every all both
  me you him them us it myself himself herself themselves someone something everyone everything nobody
# These follow a verb with no article.
adverbs: >-
  again alone asleep away downstairs home here indoors outdoors outside upstairs together early late
  ready dressed undressed lost hard well fast aloud left right forward forwards backwards ahead
  north south east west today tomorrow yesterday

# Nouns that take no article, and those that are one's own.
bare: >-
  advice bread breakfast brunch butter cards cash cereal cheese chess chicken class coffee college
  deodorant dessert dinner fish food foot football fruit fun help jam juice lunch medication milk money
  music names notes oatmeal oil pasta porridge rice school shampoo soap soup sport supper tea
  television tennis toast toothpaste tv water wine work
own: >-
  arm aunt bag bed bike boss brother clothes coat dad daughter eyes face family father feet friend
  friends glasses hair hand hands head homework husband keys leg messages mother mum parents partner
  phone shoes sister son teeth things toothbrush uncle wallet wife
# A noun after one of these verbs gets "a" and not "the". So does one of these nouns after "take".
indefinite: bake borrow build buy cook draw eat lend order paint practise write bath break nap shower
meals: breakfast brunch lunch dinner supper
# A category before a thing's name, as in food_cereal, is not spoken.
categories: food instrument clothes item obj object
# A number after one of these is part of the name. After any other word it is an id.
numbered: number no line room floor platform level year chapter page gate

# An action that ends in one of these nouns borrows a verb, unless it opens with one.
light_verbs:
  have: breakfast brunch lunch dinner supper dessert porridge toast cereal soup coffee tea
  have a: meeting party lesson break bath chat conversation drink call
  take: medication medicine
  take the: bus car train tram taxi bike lift stairs
  do: work homework housework sport
  do the: laundry dishes shopping
  use the: toilet bathroom
  hear the: alarm bell
  go: outdoors outside home
# At the head of an action's name these are nouns, though they can be verbs.
nouns_first: team phone fire school group board video family garden house morning evening bus toast
  cafe hot cold lunch breakfast party coffee desk class computer toilet tram taxi bike shopping

# The preposition between a verb and the person or thing that it is done to.
verb_takes:
  to: apologise apologize come drive fly go lie listen move navigate reply respond return run speak
    talk travel walk whisper
  at: arrive frown glare laugh look point shout smile sneer stare wave yell
  with: agree argue chat converse dance flirt
  on: sit stand
  in: sleep hide
  for: wait
# The preposition before a second thing, as in "poured the milk into the cup".
second_takes:
  to: bring give hand lend offer pass read report return say sell send show tell
  at: throw kick shoot
  from: borrow buy get grab snatch steal take
  into: pour
  with: eat have play share
  for: make
# Places that one is "in" or "on". One is "at" any other.
place_takes:
  in: apartment bathroom bedroom box cabinet canteen classroom corridor cupboard drawer flat forest
    fridge garden gym hall kitchen library microwave office park playground room toilets town yard
  on: balcony beach bridge bus field floor pitch road roof stairs street train
