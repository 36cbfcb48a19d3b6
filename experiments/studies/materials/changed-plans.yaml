# From day 22 the subject works at home, cooks, and runs where it swam.
routine:
  - {do: breakfast, at: "07:30"}
  - {do: commute, at: "08:15", days: weekdays, until: 21}
  - {do: work_at_home, at: "08:15", days: weekdays, since: 22}
  - {do: canteen, at: "12:30", days: weekdays, until: 21}
  - {do: cook_lunch, at: "12:30", days: weekdays, since: 22}
  - {do: swim, at: "17:00", days: [tue, thu], until: 21}
  - {do: run, at: "17:00", days: [tue, thu], since: 22}
  - {do: market, at: "10:00", days: sat}
  - {do: visit_aunt, at: "15:00", days: sun}
  - {do: dinner, at: "19:00"}

actions:
  breakfast: [boil_water, {do: eat, slots: {food: {muesli: 3, eggs: 1}}}]
  commute: [lock_door, wait, {do: ride, minutes: 15, slots: {vehicle: tram}}]
  work_at_home: [clear_table, {do: type, minutes: 180}]
  canteen: [queue, {do: eat, minutes: 20, slots: {food: [soup, salad, pie]}}, pay]
  cook_lunch: [chop, fry, {do: eat, minutes: 20, slots: {food: [omelette, noodles]}}]
  swim: [change, {do: swim_lengths, minutes: 30}]
  run: [lace_shoes, {do: run_laps, minutes: 30}]
  market: [browse, {do: buy, slots: {food: {cheese: 4, honey: 1}}}]
  visit_aunt: [ring_bell, {do: chat, minutes: 60, slots: {topic: [garden, cousins, health]}}]
  dinner: [lay_table, {do: eat, minutes: 15, slots: {food: {rice: 4, fish: 1}}}, wash_up]
