brick-battles-story-opening = La nuit tombe sur la Briquesylvanie. Le seigneur vampire, assoiffé, surgit de l’Outrebrique avec ses ninjas et des armes dignes de celles du roi. Seuls les Chevaliers du Futur lui barrent la route.
brick-battles-story-ending =
    { $ending ->
        [elimination]
            { $winner ->
                [0] Le dernier Vampire est à terre ! Leur seigneur rentre en Outrebrique le ventre vide, et le roi fait sonner toutes les cloches de Briquesylvanie.
               *[1] Le dernier Chevalier est à terre ! Le roi n’a plus personne à envoyer, et le seigneur de l’Outrebrique vient tranquillement souper en Briquesylvanie.
            }
        [tower]
            { $winner ->
                [0] Le drapeau du roi flotte sur la tour des Vampires ! Leur seigneur s’enfuit en Outrebrique, et la Briquesylvanie dort en paix.
               *[1] Le drapeau du seigneur vampire flotte sur la tour des Chevaliers ! Le roi s’enfuit, et toute l’Outrebrique monte festoyer en Briquesylvanie.
            }
        [resignation] { brick-battles-story-given-up }
        [forfeit] { brick-battles-story-given-up }
        [no-show] { brick-battles-story-given-up }
        [draw] Plus personne n’est debout. Le roi et le seigneur vampire se foudroient du regard, puis rentrent chercher des briques, l’un en Briquesylvanie, l’autre en Outrebrique.
       *[round-limit] Le soleil se lève sur la Briquesylvanie, et personne n’a gagné. Le seigneur vampire attend la nuit en Outrebrique, et le roi monte la garde.
    }
brick-battles-story-given-up =
    { $winner ->
        [0] Le seigneur vampire rappelle son armée en Outrebrique, et le roi garde la Briquesylvanie.
       *[1] Le roi remet les clés de la Briquesylvanie au seigneur vampire de l’Outrebrique.
    }
