columns: {title: {}, text: {}, icon: {}, cost: {label: Tide, type: integer, optional: true}, back_title: {}, back_text: {}}
rows:
  - {id: bell, title: The sunken bell, icon: bell, text: "It rings once for each of you, and then once more.", cost: 1}
  - {id: debt, title: An old debt, text: "Someone on the far shore knows your mule. Name them, and say what you took.", back_title: Paid, back_text: Discard a sack.}
