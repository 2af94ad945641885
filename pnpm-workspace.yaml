packages:
  - packages/*
  - bench
permissions:
  tsdown:
    skills: false
