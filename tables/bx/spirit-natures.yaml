source: bx
note: A spirit has one of these. The columns are those of the features table.
rows:
  - name: Place Spirit
    text: >-
      You belong to one piece of ground. Twice a day, spend an action to turn invisible until you attack or
      meddle with the living.
  - name: Fae Spirit
    text: >-
      You belong to a woodland glen. Twice a day, spend an action to turn invisible until you attack or meddle
      with the living.
  - name: Elemental Spirit
    text: You are made of {choice}, and take no damage from it.
    options: cold; fire; lightning
