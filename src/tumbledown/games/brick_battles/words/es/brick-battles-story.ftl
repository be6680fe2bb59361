brick-battles-story-opening = Anochece en Ladrilvania. Del Inframuro sube el sediento señor vampiro, con sus ninjas y armas dignas del rey. Solo los Caballeros del Futuro pueden frenarlo.
brick-battles-story-ending =
    { $ending ->
        [elimination]
            { $winner ->
                [0] ¡Cayó el último Vampiro! Su señor vuelve al Inframuro sin cenar, y el rey manda tocar todas las campanas de Ladrilvania.
               *[1] ¡Cayó el último Caballero! Al rey no le queda nadie, y el señor del Inframuro entra tan tranquilo a cenar en Ladrilvania.
            }
        [tower]
            { $winner ->
                [0] ¡La bandera del rey ondea en la torre de los Vampiros! Su señor huye al Inframuro, y Ladrilvania duerme tranquila.
               *[1] ¡La bandera vampira ondea en la torre de los Caballeros! El rey huye, y todo el Inframuro sube a darse un festín en Ladrilvania.
            }
        [resignation] { brick-battles-story-given-up }
        [forfeit] { brick-battles-story-given-up }
        [no-show] { brick-battles-story-given-up }
        [draw] No queda nadie en pie. El rey y el señor de los vampiros se miran con rabia, y vuelven a Ladrilvania y al Inframuro a buscar más ladrillos.
       *[round-limit] Amanece en Ladrilvania y nadie ha ganado la batalla. El señor de los vampiros espera la noche en el Inframuro, y el rey monta guardia.
    }
brick-battles-story-given-up =
    { $winner ->
        [0] El señor de los vampiros se retira con su ejército al Inframuro, y el rey conserva Ladrilvania.
       *[1] El rey entrega las llaves de Ladrilvania al señor de los vampiros del Inframuro.
    }
