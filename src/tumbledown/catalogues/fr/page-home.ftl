page-home-heading = Prends une chaise.
page-home-tagline = Des dés qui roulent vraiment, des robots qui jouent vraiment, et une place pour tous ceux à qui tu envoies le lien.
page-home-games = Jeux
page-home-play = Jouer
page-home-play-game = Jouer à { $game }
page-home-seat-counts = { LIST($counts, join: "or") } joueurs
page-home-more = Et aussi
page-home-club = Club
page-home-club-about = Trouve un adversaire, en direct ou pour une partie lente, et fais grimper ta cote.
page-home-tournaments = Tournois
page-home-tournaments-about = Inscris-toi, ou organise le tien entre amis.
page-home-profile = Profil
page-home-profile-about = Tes résultats, et tes parties sur tous tes appareils.
page-home-lab = Le labo
page-home-lab-about = Change une règle maison, et les robots la testent. En anglais.
page-home-record-about = Revois une partie enregistrée, coup par coup.
page-home-my-games = Mes parties
page-home-just-now = à l’instant
page-home-table-gone = Pas sur ce serveur
page-home-show-all = Tout voir ({ $count })
page-home-forget-game = Oublier cette partie de { $game }
page-home-forget-title = Oublier cette partie ?
page-home-forget-warning = Elle n’est pas finie, et seul ce navigateur garde ta place. Une fois cette page quittée, tu ne pourras plus la retrouver.
page-home-forget-yes = L’oublier
page-home-forget-no = La garder
page-home-forgotten = Cette partie de { $game } est oubliée.
page-home-undo = Annuler
page-home-teams = Équipes
page-home-team-size = { $size } contre { $size }
page-home-teammate = Dans ton équipe
page-home-opponent = Jouer contre
page-home-kind-bot = Un robot
page-home-kind-here = Ami ici
page-home-kind-online = Ami en ligne
page-home-about-here = Vous jouez à tour de rôle sur cet écran.
page-home-about-online = Tu reçois un lien à envoyer. Ton ami n’a pas besoin de compte.
page-home-no-friend = Ou trouve un adversaire au club.
page-home-about-bot =
    { $bot ->
        [random] Joue n’importe quoi.
        [casual] Parfait pour tes premières parties.
        [expert] Joue pour gagner.
        [master] Prépare tout son tour et teste ses tirs à l’avance. Le plus dur à battre.
       *[other] { "" }
    }
page-home-friend-name = Le nom de ton ami
page-home-open-table = Ouvrir la table
page-home-start = Lancer la partie
