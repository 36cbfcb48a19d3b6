# Ada works in an office in a small town. On day 43 she takes up cycling and gives up coffee.
agent: ada
start: 2024-03-04

routine:
  - {do: get_up, at: "06:45", days: weekdays}
  - {do: get_up, at: "08:30", days: weekend}
  - {do: breakfast, at: "07:20", days: weekdays}
  - {do: breakfast, at: "09:10", days: weekend}
  - {do: feed_cat, at: "07:45", days: weekdays}
  - {do: feed_cat, at: "09:40", days: weekend}
  - {do: go_to_work, at: "08:00", days: weekdays}
  - {do: morning_work, at: "09:00", days: weekdays}
  - {do: team_meeting, at: "11:00", days: [mon, thu]}
  - {do: lunch, at: "12:30"}
  - {do: afternoon_work, at: "13:30", days: weekdays}
  - {do: go_home, at: "17:15", days: weekdays}
  - {do: exercise, at: "18:00", days: [tue, fri], chance: 0.85}
  - {do: shopping, at: "18:00", days: wed}
  - {do: shopping, at: "10:30", days: sat}
  - {do: laundry, at: "14:00", days: sat}
  - {do: clean_flat, at: "10:30", days: sun}
  - {do: visit_parents, at: "14:30", days: sun, chance: 0.7}
  - {do: dinner, at: "19:15"}
  - {do: feed_cat, at: "20:15"}
  - {do: evening, at: "20:30"}
  - {do: go_to_bed, at: "22:45"}
  - {do: use_bathroom, at: "07:10", days: weekdays}
  - {do: use_bathroom, at: "09:00", days: weekend}
  - {do: use_bathroom, at: "12:20"}
  - {do: use_bathroom, at: "17:05"}
  - {do: use_bathroom, at: "22:35"}
  - {do: check_messages, at: "07:55", days: weekdays}
  - {do: check_messages, at: "13:15"}
  - {do: check_messages, at: "19:05"}
  - {do: snack, at: "16:45", chance: 0.8}
  - {do: tidy_up, at: "20:05"}
  - {do: prepare_for_tomorrow, at: "22:20", days: [sun, mon, tue, wed, thu]}
  - {do: tend_balcony, at: "11:45", days: weekend}
  # Rare events.
  - {do: see_dentist, at: "16:00", days: weekdays, chance: 0.02, salience: 0.6}
  - {do: birthday_party, at: "21:00", days: [fri, sat], chance: 0.1, salience: 0.8,
     slots: {host: [Ben, Chloe, Dev]}}
  - {do: lose_keys, at: "18:50", chance: 0.015, salience: 0.8}

interruptions:
  - {do: phone_call, chance: 0.01, slots: {caller: {mother: 5, Ben: 3, bank: 1}},
     during: [morning_work, afternoon_work, dinner, evening, clean_flat]}
  - {do: fire_alarm, chance: 0.001, during: [morning_work, afternoon_work], abandons: 1, salience: 0.9}

goals:
  breakfast: {porridge: 8, toast: 2}
  hot_drink: {make_coffee: 9, make_tea: 1}
  travel: {bus: 16, car: 3, on_foot: 1}
  lunch: {cafe_lunch: 3, packed_lunch: 1}
  exercise: {swim: 4, run: 1}
  dinner: {cook_at_home: 8, eat_at_restaurant: 1, order_takeaway: 1}
  evening: {watch_television: 7, read_book: 2, go_to_cinema: 1}
  pay: {by_card: 9, in_cash: 1}

actions:
  get_up:
    - {do: switch_off, slots: {device: alarm_clock}}
    - open_curtains
    - make_bed
    - shower
    - brush_teeth
    - get_dressed
    - fetch_water
  make_bed:
    - {do: shake, minutes: 0.3, slots: {thing: pillow}}
    - {do: smooth, minutes: 0.3, slots: {thing: sheet}}
    - {do: fold, minutes: 0.3, slots: {thing: duvet}}
  fetch_water:
    - {do: take, minutes: 0.2, slots: {thing: glass}}
    - {do: turn_on, minutes: 0.2, slots: {device: tap}}
    - {do: turn_off, minutes: 0.1, slots: {device: tap}}
    - {do: drink, minutes: 0.5, slots: {drink: water}}
  use_bathroom:
    - {do: turn_on, minutes: 0.1, slots: {device: light}}
    - {do: use, slots: {thing: toilet}}
    - {do: flush, minutes: 0.1}
    - wash_hands
    - {do: turn_off, minutes: 0.1, slots: {device: light}}
  wash_hands:
    - {do: turn_on, minutes: 0.1, slots: {device: tap}}
    - {do: wash, minutes: 0.4, slots: {with: soap}}
    - {do: turn_off, minutes: 0.1, slots: {device: tap}}
    - {do: dry, minutes: 0.2, slots: {with: towel}}
  check_messages:
    - {do: pick_up, minutes: 0.1, slots: {device: phone}}
    - {do: unlock, minutes: 0.1, slots: {device: phone}}
    - {do: read, slots: {text: messages}}
    - {do: reply, chance: 0.3, slots: {person: [Ben, Chloe, mother]}}
    - {do: put_down, minutes: 0.1, slots: {device: phone}}
  snack:
    - wash_hands
    - {do: eat, minutes: 4, slots: {food: {apple: 8, biscuit: 2}}}
    - fetch_water
  tidy_up:
    - {do: wipe, minutes: 1, slots: {thing: table}}
    - {do: wipe, minutes: 1, slots: {thing: stove}}
    - {do: sweep, slots: {in: kitchen}}
    - {do: empty, minutes: 1, chance: 0.3, slots: {thing: bin}}
    - wash_hands
  prepare_for_tomorrow:
    - {do: check, minutes: 1, slots: {thing: calendar}}
    - {do: check, minutes: 1, slots: {thing: weather}}
    - {do: pack, slots: {thing: bag}}
    - {do: lay_out, slots: {thing: clothes}}
    - {do: charge, minutes: 0.2, slots: {device: phone}}
  tend_balcony:
    - {do: put_on, minutes: 0.5, slots: {clothes: gloves}}
    - {do: weed, minutes: 8}
    - {do: water, minutes: 4, slots: {thing: {tomatoes: 4, herbs: 1}}}
    - {do: sweep, minutes: 4, slots: {in: balcony}}
    - wash_hands
  shower:
    - {do: turn_on, slots: {device: tap}}
    - {do: wash, minutes: 6, slots: {with: {soap: 9, shower_gel: 1}}}
    - {do: wash_hair, chance: 0.4}
    - {do: turn_off, slots: {device: tap}}
    - {do: dry, slots: {with: towel}}
  brush_teeth:
    - {do: take, minutes: 0.2, slots: {thing: toothbrush}}
    - {do: brush, slots: {with: toothpaste}}
    - {do: rinse, minutes: 0.5}
  get_dressed:
    - {do: open, minutes: 0.2, slots: {thing: wardrobe}}
    - {do: put_on, slots: {clothes: {blue_shirt: 8, red_dress: 1, green_jumper: 1}}}
    - {do: comb_hair, minutes: 1}

  porridge:
    - {do: open, minutes: 0.1, slots: {thing: cupboard}}
    - {do: take, minutes: 0.2, slots: {thing: oats}}
    - {do: pour, minutes: 0.3, slots: {drink: milk}}
    - {do: turn_on, minutes: 0.1, slots: {device: stove}}
    - {do: stir, minutes: 5, slots: {in: saucepan}}
    - {do: turn_off, minutes: 0.1, slots: {device: stove}}
    - hot_drink
    - {do: eat, minutes: 8, slots: {food: porridge, topping: {honey: 8, berries: 2}}}
    - wash_up
  toast:
    - {do: slice, slots: {food: bread}}
    - {do: turn_on, slots: {device: toaster}}
    - hot_drink
    - {do: eat, minutes: 6, slots: {food: toast, topping: {jam: 3, cheese: 1}}}
    - wash_up
  make_coffee:
    - {do: grind, minutes: 1, slots: {thing: beans}}
    - {do: boil, slots: {device: kettle}}
    - {do: take, minutes: 0.1, slots: {thing: mug}}
    - {do: pour, minutes: 0.3, slots: {drink: milk}}
    - {do: drink, slots: {drink: coffee}}
  make_tea:
    - {do: boil, slots: {device: kettle}}
    - {do: take, minutes: 0.1, slots: {thing: mug}}
    - {do: steep, slots: {thing: tea_bag}}
    - {do: drink, slots: {drink: tea}}
  wash_up:
    - {do: clear, minutes: 1, slots: {thing: table}}
    - {do: turn_on, minutes: 0.1, slots: {device: tap}}
    - {do: scrub, slots: {thing: dishes}}
    - {do: rinse, minutes: 1}
    - {do: turn_off, minutes: 0.1, slots: {device: tap}}
    - {do: dry, minutes: 1, slots: {with: tea_towel}}
    - {do: put_away, minutes: 1, chance: 0.92, slots: {thing: dishes}}
  feed_cat:
    - {do: open, minutes: 0.1, slots: {thing: cupboard}}
    - {do: take, minutes: 0.1, slots: {thing: cat_food}}
    - {do: call, minutes: 0.5, slots: {pet: Pascal}}
    - {do: fill_bowl, minutes: 1, slots: {food: {biscuits: 9, tuna: 1}}}
    - {do: stroke, minutes: 1, chance: 0.8, slots: {pet: Pascal}}

  go_to_work:
    - {do: lock_door, chance: 0.95, minutes: 0.5}
    - travel
    - {do: greet, slots: {person: {Priya: 8, Tom: 1}}}
  go_home:
    - {do: pack, slots: {thing: bag}}
    - travel
    - {do: unlock_door, minutes: 0.5}
    - {do: check, minutes: 1, slots: {thing: letterbox}}
  bus:
    - {do: walk_to_stop, minutes: 5}
    - {do: show_ticket, minutes: 0.5}
    - {do: ride, minutes: 20, slots: {line: {number_12: 9, number_7: 1}}}
  car:
    - {do: start_engine, minutes: 1}
    - {do: drive, minutes: 15}
    - {do: park, minutes: 4}
  on_foot:
    - {do: cross_bridge, minutes: 15}
    - {do: cross_park, minutes: 25}

  morning_work:
    - {do: turn_on, slots: {device: computer}}
    - answer_mail
    - {do: write, minutes: 50, slots: {document: {report: 8, budget: 1, slides: 1}}}
    - coffee_break
    - {do: review, minutes: 25, slots: {document: {contract: 3, invoice: 1}}}
  afternoon_work:
    - fetch_water
    - answer_mail
    - {do: call_client, minutes: 30, chance: 0.5, slots: {client: [Harbour_Ltd, Mill_and_Sons, Orchard_Co]}}
    - {do: write, minutes: 70, slots: {document: {report: 8, proposal: 2}}}
    - {do: print, minutes: 5, fails: 0.04, slots: {device: printer}}
    - coffee_break
    - {do: file, minutes: 30, slots: {document: invoice}}
    - {do: turn_off, slots: {device: computer}}
  answer_mail:
    - {do: open, slots: {thing: inbox}}
    - {do: read, minutes: 10, slots: {text: mail}}
    - {do: reply, minutes: 12, slots: {person: {Priya: 8, Tom: 1, director: 1}}}
  coffee_break:
    - {do: walk, slots: {to: office_kitchen}}
    - hot_drink
    - {do: chat, minutes: 6, chance: 0.8, slots: {person: {Tom: 8, Priya: 2}}}
  team_meeting:
    - {do: walk, slots: {to: {meeting_room: 9, roof_terrace: 1}}}
    - {do: listen, minutes: 25, slots: {person: director}}
    - {do: present, minutes: 10, chance: 0.25, salience: 0.4, slots: {document: slides}}
    - {do: take_notes, minutes: 10}

  cafe_lunch:
    - wash_hands
    - {do: walk, minutes: 5, slots: {to: corner_cafe}}
    - {do: queue, minutes: 4}
    - {do: eat, minutes: 20, slots: {food: {soup: 8, salad: 1, pie: 1}}}
    - pay
  packed_lunch:
    - {do: unwrap, slots: {thing: lunch_box}}
    - {do: eat, minutes: 15, slots: {food: sandwich}}
    - {do: stroll, minutes: 15, chance: 0.7, slots: {in: park}}
  by_card: [{do: tap, minutes: 0.5, slots: {thing: card}}]
  in_cash: [{do: count, minutes: 1, slots: {thing: coins}}, {do: take, minutes: 0.5, slots: {thing: change}}]

  swim:
    - {do: walk, minutes: 10, slots: {to: pool}}
    - {do: put_on, slots: {clothes: swimsuit}}
    - {do: swim_lengths, minutes: 35}
    - shower
  run:
    - {do: put_on, slots: {clothes: trainers}}
    - {do: jog, minutes: 30, slots: {in: {park: 4, woods: 1}}}
    - {do: stretch, minutes: 5}
    - shower
  shopping:
    - {do: write, minutes: 4, slots: {document: shopping_list}}
    - {do: drive, minutes: 10, slots: {to: {supermarket: 8, market: 2}}}
    - {do: pick, minutes: 4, slots: {food: bread}}
    - {do: pick, minutes: 4, slots: {food: {vegetables: 5, fruit: 1}}}
    - {do: pick, minutes: 4, chance: 0.3, slots: {food: [chocolate, wine, olives]}}
    - pay
    - {do: put_away, minutes: 8, slots: {thing: groceries}}
  laundry:
    - {do: sort, minutes: 5, slots: {thing: clothes}}
    - {do: turn_on, minutes: 60, slots: {device: washing_machine}}
    - {do: hang_up, minutes: 10, slots: {thing: clothes}}
    - {do: iron, minutes: 20, chance: 0.5}
  clean_flat:
    - {do: dust, minutes: 15}
    - {do: vacuum, minutes: 20}
    - {do: scrub, minutes: 15, slots: {thing: bath}}
    - {do: water, minutes: 5, chance: 0.85, slots: {thing: plants}}
    - take_out_rubbish
  visit_parents:
    - {do: drive, minutes: 30, slots: {to: village}}
    - {do: greet, slots: {person: mother}}
    - {do: eat, minutes: 30, slots: {food: {apple_cake: 4, scones: 1}}}
    - {do: play, minutes: 50, slots: {game: {cards: 4, chess: 1}, person: father}}
    - {do: drive, minutes: 30, slots: {to: home}}

  cook_at_home:
    - wash_hands
    - {do: open, minutes: 0.2, slots: {thing: fridge}}
    - {do: prepare_meal, slots: {dish: {pasta: 14, curry: 3, omelette: 2, fish: 1}}}
    - wash_up
  prepare_meal:
    - {do: chop, minutes: 8, slots: {food: onion}}
    - {do: cook, minutes: 18, fails: 0.02, slots: {food: $dish}}
    - {do: lay_table}
    - {do: eat, minutes: 15, slots: {food: $dish}}
  eat_at_restaurant:
    - {do: walk, minutes: 10, slots: {to: {Luigis: 4, harbour_grill: 1}}}
    - {do: read, minutes: 5, slots: {text: menu}}
    - {do: eat, minutes: 30, slots: {food: {pizza: 8, risotto: 1, lobster: 1}}}
    - pay
  order_takeaway:
    - {do: order, minutes: 30, slots: {device: phone}}
    - pay
    - {do: eat, minutes: 15, slots: {food: {noodles: 4, dumplings: 1}}}
  watch_television:
    - {do: turn_on, slots: {device: television}}
    - {do: watch, minutes: 80, slots: {programme: {detective_series: 8, quiz: 1, football: 1}}}
    - {do: turn_off, slots: {device: television}}
  read_book:
    - make_tea
    - {do: read, minutes: 70, slots: {text: {novel: 4, biography: 1}}}
  go_to_cinema:
    - {do: meet, minutes: 10, slots: {person: {Ben: 3, Chloe: 1}}}
    - pay
    - {do: watch, minutes: 110, slots: {programme: [comedy, thriller, documentary]}}
  go_to_bed:
    - {do: lock_door, minutes: 0.5}
    - brush_teeth
    - {do: put_on, slots: {clothes: pyjamas}}
    - {do: set, minutes: 0.5, chance: 0.93, slots: {device: alarm_clock}}
    - {do: turn_off, minutes: 0.2, slots: {device: lamp}}
    - fall_asleep

  phone_call:
    - {do: pick_up, minutes: 0.2, slots: {device: phone}}
    - {do: chat, minutes: 8, slots: {person: $caller}}
    - {do: hang_up, minutes: 0.2, slots: {device: phone}}
  fire_alarm:
    - {do: hear, minutes: 0.5, slots: {sound: siren}}
    - {do: run_downstairs, salience: 0.9}
    - {do: wait, minutes: 40, slots: {in: car_park}}
  see_dentist:
    - {do: wait, minutes: 15, slots: {in: waiting_room}}
    - {do: have_treatment, minutes: 25, slots: {kind: {check_up: 3, filling: 1}}}
    - pay
  birthday_party:
    - {do: give, slots: {thing: [book, scarf, wine], person: $host}}
    - {do: sing, minutes: 5}
    - {do: eat, minutes: 15, slots: {food: birthday_cake}}
    - {do: dance, minutes: 50, chance: 0.7}
  lose_keys:
    - {do: search, minutes: 10, slots: {in: bag}}
    - {do: search, minutes: 10, slots: {in: coat}}
    - {do: call, minutes: 30, salience: 0.8, slots: {person: locksmith}}

changes:
  - day: 43
    goals:
      travel: {bicycle: 8, bus: 2}
      hot_drink: {make_tea: 1}
    actions:
      bicycle:
        - {do: put_on, minutes: 0.5, slots: {clothes: helmet}}
        - {do: pedal, minutes: 18, fails: 0.02}
        - {do: chain_up, minutes: 1}
