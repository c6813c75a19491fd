title: Crew
columns:
  title: {}
  icon: {}
  image: {}
  back_text: {}
  skills: {label: Skills, type: list}
  pay: {label: Pay, type: integer}
  copies: {}
rows:
  - id: bosun
    title: Bosun
    icon: anchor
    image: assets/sea.svg
    back_text: Owes money.
    skills: [splice, shout]
    pay: 4
    copies: 2
  - {id: cook, title: Cook, skills: [stew], pay: 1}
