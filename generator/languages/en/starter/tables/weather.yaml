# `roll: 2d6` proves that every result of the dice has one row, and one only. Try changing a band.
title: Weather
columns:
  roll: {label: 2D6, type: range, roll: 2d6}
  sky: {label: Sky}
  bonus: {label: Added to each roll, type: integer, order: rising}
rows: |
  roll  | sky          | bonus
  2-3   | Sleet        | -2
  4-5   | Drizzle      | -1
  6-9   | Grey and dry | 0
  10-12 | Sunshine     | +1
