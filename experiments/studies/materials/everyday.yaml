# The everyday life of a subject: some 30 actions a day, with habits that are mostly kept.
agent: subject

routine:
  - {do: get_up, at: "07:00"}
  - {do: breakfast, at: "07:30"}
  - {do: go_out, at: "08:15"}
  - {do: lunch, at: "12:30"}
  - {do: dinner, at: "19:00"}
  - {do: go_to_bed, at: "23:00"}
  # Once a week.
  - {do: rehearse, at: "17:00", days: mon}
  - {do: swim, at: "17:00", days: tue}
  - {do: evening_class, at: "20:00", days: wed}
  - {do: play_cards, at: "20:00", days: thu}
  - {do: see_film, at: "20:00", days: fri}
  - {do: market, at: "10:00", days: sat}
  - {do: visit_aunt, at: "15:00", days: sun}
  # Now and then.
  - {do: post_parcel, at: "16:00", chance: 0.1}
  - {do: meet_friend, at: "18:00", chance: 0.1}

goals:
  travel: {tram: 8, bicycle: 2}

actions:
  get_up:
    - open_curtains
    - {do: wash, slots: {with: soap}}
    - {do: stretch, chance: 0.75}
    - {do: put_on, slots: {clothes: {jumper: 17, jacket: 3}}}
  breakfast:
    - {do: boil, slots: {device: kettle}}
    - {do: drink, slots: {drink: {tea: 19, cocoa: 1}}}
    - {do: eat, slots: {food: {muesli: 3, eggs: 1}}}
    - {do: rinse, slots: {thing: bowl}}
  go_out:
    - {do: take, slots: {thing: keys}}
    - {do: lock_door, chance: 0.95}
    - travel
    - {do: greet, slots: {person: {porter: 9, cleaner: 1}}}
  tram: [wait, {do: ride, minutes: 15}]
  bicycle: [unchain, {do: pedal, minutes: 20}]
  lunch:
    - queue
    - {do: eat, minutes: 20, slots: {food: [soup, salad, pie]}}
    - {do: pay, slots: {with: {card: 9, cash: 1}}}
    - {do: stroll, minutes: 15, chance: 0.8}
  dinner:
    - {do: chop, slots: {food: onion}}
    - {do: cook, minutes: 20, slots: {food: {rice: 8, noodles: 1, fish: 1}}}
    - lay_table
    - {do: eat, minutes: 15}
    - {do: wash_up, chance: 0.9}
  go_to_bed:
    - brush_teeth
    - {do: read, minutes: 20, chance: 0.85}
    - {do: set, slots: {device: alarm_clock}}
    - {do: turn_off, slots: {device: lamp}}

  rehearse: [warm_up, {do: sing, minutes: 60, slots: {piece: [motet, carol, madrigal]}}]
  swim: [change, {do: swim_lengths, minutes: 30, slots: {stroke: {crawl: 4, backstroke: 1}}}]
  evening_class: [sit_down, {do: draw, minutes: 60, slots: {thing: [vase, skull, fruit]}}]
  play_cards: [deal, {do: play, minutes: 60, slots: {game: {whist: 4, rummy: 1}}}]
  see_film: [buy_ticket, {do: watch, minutes: 90, slots: {film: [comedy, western, thriller]}}]
  market: [browse, {do: buy, slots: {food: {cheese: 4, honey: 1}}}]
  visit_aunt: [ring_bell, {do: chat, minutes: 60, slots: {topic: [garden, cousins, health]}}]
  post_parcel: [wrap, {do: send, slots: {to: [brother, bank]}}]
  meet_friend: [{do: chat, minutes: 45, slots: {person: [Ines, Karel]}}]
