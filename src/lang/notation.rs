//! What is said of a musical score that is imported.

phrases! {
    TUNE_LEFT_OUT = "Sävelmä jätettiin pois, sillä {0}.", "Melodin togs inte med: {0}.", "The tune was left out, since {0}.";
    EXPORT_MUSIC_XML = "Luukku ei lue {0}-tiedostoja. Avaa tiedosto nuotinnusohjelmassa, vie se MusicXML-muotoon ja tuo viety tiedosto.",
        "Luukku läser inte {0}-filer. Öppna filen i ett notprogram, exportera den som MusicXML och importera den nya filen.",
        "Luukku does not read {0} files. Open the file in a notation program, export it as MusicXML, and import that.";
    TOO_LONG = "Nuotti on liian pitkä yhdeksi lauluksi. Tallenna laulu omaan tiedostoonsa.",
        "Partituret är för långt för att vara en enda sång. Spara sången i en egen fil.",
        "The score is too long to be one song. Save the song in a file of its own.";
}
