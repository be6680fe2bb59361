document.body.append("Tumbledown");
