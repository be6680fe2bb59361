push-your-turn = À toi de jouer
push-table-waits = Ta partie est prête
push-challenge = On te lance un défi
push-match = { $game }, contre { LIST($opponents) }
push-challenger = { $name } veut jouer à { $game } avec toi.
push-unknown-service = Ce serveur ne peut pas envoyer de notifications à ce navigateur. Parles-en à la personne qui s’en occupe, ou change de navigateur.
push-bad-keys = Les clés de notification de ce navigateur ne marchent pas. Réactive les notifications.
