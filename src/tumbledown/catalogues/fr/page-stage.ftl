page-stage-paused = Le navigateur a mis l’image 3D en pause. Si elle ne revient pas, recharge la page : ta partie est sauvegardée.
page-stage-no-webgl = Ce jeu a besoin de WebGL 2 pour dessiner sa table, et ce navigateur ne l’a pas. Active l’accélération graphique dans ses réglages, ou ouvre ce lien dans un autre navigateur.
