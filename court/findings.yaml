# The debriefing: for each cause of a false detail, what happens in the game and what is known of people.
suggestion:
  title: A leading question
  in_the_game: Your question told the witness this, and they took it in.
  in_people: >-
    People saw a car at a stop sign, and were then asked a question that mentioned a yield sign. Many
    later picked the picture with the yield sign, the more so if the question came long after the event.
  source: Loftus, Miller and Burns (1978), Semantic integration of verbal information into a visual memory
newspaper:
  title: The newspaper
  in_the_game: The paper printed one villager's error, and its readers took it in.
  in_people: >-
    Ten months after a plane crashed into flats in Amsterdam, which the news had covered widely, people
    were asked whether they had seen the film of the impact. Over half said yes. There was no such film.
  source: Crombag, Wagenaar and van Koppen (1996), Crashing memories and the problem of source monitoring
hearsay:
  title: Talk in the village
  in_the_game: Somebody told the witness this, and it became part of their own account.
  in_people: >-
    Pairs of people saw one event from different angles, and then discussed it. Most went on to report
    details that only the other could have seen. So two witnesses who agree may be one source.
  source: Gabbert, Memon and Allan (2003), Memory conformity
retelling:
  title: Their own earlier words
  in_the_game: The witness once said this, as a guess or by habit, and now recalls their own answer.
  in_people: >-
    Witnesses who have picked an innocent face once tend to pick it again at a later line-up.
  source: Deffenbacher, Bornstein and Penrod (2006), Mugshot exposure effects
usual:
  title: What is usually there
  in_the_game: The witness missed it or lost it, and filled in what they often see at that place.
  in_people: >-
    People waited briefly in an office that had no books. Nearly a third of them later recalled books.
  source: Brewer and Treyens (1981), Role of schemata in memory for places
guess:
  title: A forced choice
  in_the_game: No face came to mind, so the witness guessed, and leaned towards a familiar one.
  in_people: >-
    People who had seen an innocent bystander in a film of a robbery picked him from a line-up about
    three times as often as those who had not.
  source: Ross, Ceci, Dunning and Toglia (1994), Unconscious transference and mistaken identity
alibi:
  title: An honest, false alibi
  in_the_game: The suspect is often there, so the host recalls them on that evening too.
  in_people: >-
    People who read of a routine, such as a meal out, later recall its usual steps even if the text
    left them out, and more so after several such stories.
  source: Bower, Black and Turner (1979), Scripts in memory for text
