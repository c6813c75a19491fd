# Écrivez [[Fatigue]] dans un texte pour marquer un terme. Le livret imprime cette liste.
terms:
  - term: Fatigue
    definition: Ce que coûte un jet raté. À {{ fatigue_max }}, il faut se reposer.
    avoid: [épuisement]  # Un avertissement partout où ce mot le remplace.
  - term: Seuil
    definition: Le total à atteindre, imprimé sur chaque carte.
  - term: Talent
    definition: Allure, Flair ou Charme. Il s'ajoute aux dés.
