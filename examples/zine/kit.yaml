# A handout that folds from one sheet into eight pages.
format: 1
name: Visitor's guide
seed: eels
zines:
  - {file: guide.md, fold: mini}
theme: photocopy
