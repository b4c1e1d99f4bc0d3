extends: bond
id: bond-1983
base: bond-1983
title: James Bond 007, 1983 scores
origin: published

characteristics:
  least: 5
