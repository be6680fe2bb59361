document-language = Français
document-description = Des jeux de société où tout roule et tombe pour de vrai. Envoie un lien à un ami, ou affronte un robot.
document-needs-javascript = Tumbledown a besoin de JavaScript.
document-not-loaded-title = Tumbledown ne s’est pas chargé
document-not-loaded = La page n’a pas reçu ses textes. Vérifie ta connexion et recharge-la.
