# Three witnesses, all frightened, and few interviews. docs/court.md explains each key.
title: The post office robbery
story: >-
  One day at closing time, somebody snatched the cash box from the post office counter. It was over
  in a minute. Three people were there, and four villagers are known to be short of money.
place: post office
crime: snatch_the_cash_box

details:
  jacket:
    action: come_in
    slot: wearing
    values: [blue anorak, leather jacket, yellow raincoat]
    ask: What was the robber wearing?
    suggest: The robber had a $value on, I take it?
    answer: The robber was wearing
  bag:
    action: go_to_the_counter
    slot: carrying
    values: [rucksack, sports bag, shopping basket]
    ask: What was the robber carrying?
    suggest: Did you notice the $value that the robber carried?
    answer: They were carrying
  getaway:
    action: ride_off
    slot: vehicle
    values: [bicycle, moped, white van]
    ask: How did the robber get away?
    suggest: The robber left by $value, is that right?
    answer: They took

suspects:
  Dana: {about: a painter between jobs, habit: play_cards}
  Emil: {about: the scrap dealer, habit: play_chess}
  Farid: {about: a student home for the summer, habit: play_the_piano}
  Gwen: {about: who runs the failing bookshop, habit: drink_tea}

witnesses:
  Nora:
    about: The clerk. She faced the robber, and could not see the street.
    routine: [sort_letters, serve_customers]
    sees: [jacket, bag, face]
    attention: 1.2
    feeling: fear
    intensity: 8
  Oskar:
    about: A pensioner in the queue. He followed the robber to the door.
    routine: [read_the_paper, walk_the_dog]
    sees: [bag, getaway, face]
    attention: 1.4
    feeling: fear
    intensity: 4
  Pia:
    about: A schoolgirl. She was waiting outside, with her eyes on a comic.
    routine: [go_to_school]
    sees: [jacket, getaway]
    attention: 1.6
    feeling: fear
    intensity: 2

host:
  name: Tomas
  about: The steward of the club. Whoever was there that evening cannot have done it.
  place: club
  attention: 2
gossip: {name: Mrs Quill, day: 2, listeners: 3}
newspaper: {name: the Evening Post, day: 7}
interviews: 5
