"""An invented valley, in three languages."""

MILL = {
    "en": [
        "The old mill was built on the river in 1842 and supplied the whole valley with flour.",
        "After the war the owner sold the building to the town, which turned it into a school.",
        "A fire destroyed the roof during a cold winter, but nobody was injured.",
        "Today the house is a museum, and many families visit it with their children in summer.",
    ],
    "de": [
        "Die alte Mühle wurde 1842 am Fluss gebaut und versorgte das ganze Tal mit Mehl.",
        "Nach dem Krieg verkaufte der Besitzer das Gebäude an die Stadt, die daraus eine Schule machte.",
        "In einem kalten Winter zerstörte ein Feuer das Dach, aber niemand wurde verletzt.",
        "Heute ist das Haus ein Museum, und im Sommer besuchen es viele Familien mit ihren Kindern.",
    ],
    "es": [
        "El viejo molino fue construido junto al río en 1842 y abastecía de harina a todo el valle.",
        "Después de la guerra, el propietario vendió el edificio a la ciudad, que lo convirtió en una "
        "escuela.",
        "Un incendio destruyó el techo durante un invierno frío, pero nadie resultó herido.",
        "Hoy la casa es un museo, y muchas familias la visitan con sus hijos en verano.",
    ],
}

BRIDGE = {
    "en": "Engineers closed the bridge last year because the steel had become weak. The government promised "
    "money for a new road, but the workers are still waiting for a contract. Meanwhile drivers must take a "
    "long journey through the mountains.",
    "de": "Ingenieure sperrten die Brücke im letzten Jahr, weil der Stahl schwach geworden war. Die "
    "Regierung versprach Geld für eine neue Straße, aber die Arbeiter warten noch immer auf einen "
    "Vertrag. Inzwischen müssen die Fahrer eine lange Reise durch die Berge machen.",
    "es": "Los ingenieros cerraron el puente el año pasado porque el acero se había debilitado. El gobierno "
    "prometió dinero para una nueva carretera, pero los trabajadores siguen esperando un contrato. Mientras "
    "tanto, los conductores deben hacer un largo viaje por las montañas.",
}

SAME_SUBJECT = (
    "Wer die alte Mühle im Tal sehen möchte, nimmt am besten den Bus vom Bahnhof. Das Museum öffnet "
    "jeden Tag um zehn Uhr, und Kinder zahlen keinen Eintritt. Am Fluss gibt es außerdem ein kleines "
    "Restaurant, in dem man frisches Brot und Kuchen bekommt."
)


def mill(code):
    return " ".join(MILL[code])
