BEGIN TRANSACTION;
CREATE TABLE activities (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, number INTEGER NOT NULL, kind TEXT NOT NULL,
    settings TEXT NOT NULL, status TEXT NOT NULL, PRIMARY KEY (room, number)
);
INSERT INTO "activities" VALUES('CCYN9T',1,'ask','{"question": {"ask": {"en": "9 of the 86 cards are aubergines. You are dealt 8 cards. How likely is it that you have no aubergine at all?", "de": "9 der 86 Karten sind Auberginen. Du bekommst 8 Karten. Wie wahrscheinlich ist keine einzige Aubergine dabei?", "it": "9 carte su 86 sono melanzane. Ricevi 8 carte. Con che probabilit\u00e0 non hai nemmeno una melanzana?"}, "kind": "chance", "why": {"en": "Every card has to miss, and each one leaves the deck smaller: 77/86 \u00b7 76/85 \u00b7 75/84 \u00b7 74/83 \u00b7 73/82 \u00b7 72/81 \u00b7 71/80 \u00b7 70/79.", "de": "Jede Karte muss eine Niete sein, und mit jeder schrumpft das Deck: 77/86 \u00b7 76/85 \u00b7 75/84 \u00b7 74/83 \u00b7 73/82 \u00b7 72/81 \u00b7 71/80 \u00b7 70/79.", "it": "Ogni carta deve andare a vuoto, e ogni volta il mazzo si riduce: 77/86 \u00b7 76/85 \u00b7 75/84 \u00b7 74/83 \u00b7 73/82 \u00b7 72/81 \u00b7 71/80 \u00b7 70/79."}, "options": [], "guess": true, "most": 1, "scene": {"type": "scene", "groups": [{"cards": [null, null, null, null, null, null, null, null], "label": {"en": "Your hand", "de": "Deine Hand", "it": "La tua mano"}, "mark": null, "pick": false, "flip": false, "pile": null}], "who": "bluffer", "says": {"en": "The claim is aubergine. I do hope you\u2019ve got one!", "de": "Angesagt ist Aubergine. Du hast doch hoffentlich eine?", "it": "Si dichiara melanzana. Spero proprio che tu ne abbia!"}, "verdict": null, "trail": null, "turn": 0, "slim": false}, "note": {"en": "The game: get rid of your cards. Each round has a claim, such as \u201ctomato\u201d. You lay a card face down and say that it is one, true or not. If the next player calls \u201cLiar!\u201d, the card is turned over, and whoever was wrong must take as many cards as the number on it.", "de": "Das Spiel: Werde deine Karten los. Jede Runde hat eine Ansage, etwa \u201eTomate\u201c. Du legst verdeckt eine Karte und behauptest, es sei eine. Ruft der N\u00e4chste \u201eGeflunkert!\u201c, wird sie aufgedeckt, und wer unrecht hat, zieht so viele Karten, wie ihre Zahl angibt.", "it": "Il gioco: liberati delle tue carte. In ogni giro si dichiara un ortaggio, per esempio \u00abpomodoro\u00bb. Giochi una carta coperta e dici che lo \u00e8, vero o no. Se chi viene dopo grida \u00abBugiardo!\u00bb, la carta si gira e chi ha torto pesca tante carte quante ne indica il numero."}, "answer": "1402804865/3537357246"}}','paused');
INSERT INTO "activities" VALUES('CCYN9T',2,'ask','{"question": {"ask": {"en": "Two players have 8 vegetables each, and the whole deck has 11 tomatoes. You opened with a tomato, and Chili follows.\nEven if he holds one, he lies 10% of the time. Accuse or believe?", "de": "Ihr spielt zu zweit mit je 8 Gem\u00fcsekarten, das Deck enth\u00e4lt 11 Tomaten. Mit einer hast du er\u00f6ffnet, dann legt Chili.\nAuch wenn er eine Tomate hat, l\u00fcgt er in 10\u00a0% der F\u00e4lle. Verd\u00e4chtigen oder glauben?", "it": "Due giocatori hanno 8 ortaggi a testa, e il mazzo completo ha 11 pomodori. Hai aperto con un pomodoro, e Chili risponde.\nAnche se ha un pomodoro, mente con probabilit\u00e0 10%. Lo accusi o gli credi?"}, "kind": "choice", "why": {"en": "The chance of a lie was 42.1%. Over many such accusations, Chili draws 1.2 cards on average, and you draw 3.9. One card proves nothing.", "de": "Die Chance auf eine L\u00fcge lag bei 42,1\u00a0%. Verd\u00e4chtigst du in dieser Lage sehr oft, zieht Chili im Mittel 1,2 Karten und du 3,9. Eine einzelne Karte beweist nichts.", "it": "Era una bugia con probabilit\u00e0 42,1%. Su molte accuse come questa, le carte pescate sono in media 1,2 per Chili e 3,9 per te. Una carta sola non dimostra nulla."}, "options": [{"en": "Accuse", "de": "Verd\u00e4chtigen", "it": "Accusare"}, {"en": "Believe", "de": "Glauben", "it": "Credere"}], "guess": false, "most": 1, "scene": {"type": "scene", "groups": [{"cards": ["tomato-7"], "label": {"en": "You laid", "de": "Deine Karte", "it": "Hai giocato"}, "mark": null, "pick": false, "flip": false, "pile": null}, {"cards": [null], "label": {"en": "Chili laid", "de": "Von Chili", "it": "Chili ha giocato"}, "mark": null, "pick": false, "flip": true, "pile": null}, {"cards": ["aubergine-6", "tomato-5", "carrot-6", "pepper-5", "pepper-6", "pepper-7", "cucumber-3"], "label": {"en": "Your hand", "de": "Deine Hand", "it": "La tua mano"}, "mark": "tomato", "pick": false, "flip": false, "pile": null}], "who": "bluffer", "says": {"en": "A tomato!", "de": "Eine Tomate!", "it": "Un pomodoro!"}, "verdict": null, "trail": null, "turn": 0, "slim": false}, "note": {"en": "Assumed: Chili lies with his cheapest kind of vegetable, and there are no action cards. Only the cards drawn as a penalty count.", "de": "Annahme: Chili l\u00fcgt mit seiner billigsten Gem\u00fcsesorte, und es gibt keine Aktionskarten. Es z\u00e4hlen nur Strafkarten.", "it": "Ipotesi: Chili mente con il tipo di ortaggio che vale meno tra i suoi, e non ci sono carte azione. Contano solo le carte di penalit\u00e0."}, "answer": "1"}, "turned": {"type": "scene", "groups": [{"cards": ["tomato-7"], "label": {"en": "You laid", "de": "Deine Karte", "it": "Hai giocato"}, "mark": null, "pick": false, "flip": false, "pile": null}, {"cards": ["tomato-8"], "label": {"en": "Chili laid", "de": "Von Chili", "it": "Chili ha giocato"}, "mark": null, "pick": false, "flip": true, "pile": null}, {"cards": ["aubergine-6", "tomato-5", "carrot-6", "pepper-5", "pepper-6", "pepper-7", "cucumber-3"], "label": {"en": "Your hand", "de": "Deine Hand", "it": "La tua mano"}, "mark": "tomato", "pick": false, "flip": false, "pile": null}], "who": "bluffer", "says": {"en": "A tomato!", "de": "Eine Tomate!", "it": "Un pomodoro!"}, "verdict": null, "trail": null, "turn": 0, "slim": false}, "lie": "288596387/685581325", "bluff": "1/10", "cards": "1532009106615506954471305331937993562345337/570652861438256448491667892755344795629860"}','ended');
INSERT INTO "activities" VALUES('CCYN9T',3,'draw','{"vegetable": "aubergine"}','paused');
INSERT INTO "activities" VALUES('CCYN9T',4,'duel','{"vegetable": "tomato", "rounds": 4, "speed": "fast"}','paused');
INSERT INTO "activities" VALUES('CCYN9T',5,'tables','{"size": 3, "hand_size": 1, "speed": "fast"}','paused');
CREATE TABLE deeds (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, activity INTEGER NOT NULL, number INTEGER NOT NULL,
    deed TEXT NOT NULL, PRIMARY KEY (room, activity, number)
) WITHOUT ROWID;
INSERT INTO "deeds" VALUES('CCYN9T',1,0,'{"by": 1, "value": "1/4", "right": true}');
INSERT INTO "deeds" VALUES('CCYN9T',1,1,'{"hands": [1, 2, 0, 0, 0]}');
INSERT INTO "deeds" VALUES('CCYN9T',1,2,'{"showing": "all"}');
INSERT INTO "deeds" VALUES('CCYN9T',2,0,'{"by": 2, "value": "0", "right": false}');
INSERT INTO "deeds" VALUES('CCYN9T',3,0,'{"by": 1, "cards": ["potato-5", "cucumber-3", "aubergine-7", "cucumber-5", "carrot-4", "tomato-6", "cucumber-3", "cucumber-4"]}');
INSERT INTO "deeds" VALUES('CCYN9T',3,1,'{"allowed": 2}');
INSERT INTO "deeds" VALUES('CCYN9T',3,2,'{"by": 1, "cards": ["aubergine-6", "cucumber-2", "cucumber-3", "carrot-4", "pepper-6", "potato-2", "pepper-3", "carrot-4"]}');
INSERT INTO "deeds" VALUES('CCYN9T',3,3,'{"by": 2, "cards": ["pepper-4", "pepper-4", "cucumber-2", "carrot-7", "pepper-3", "carrot-5", "tomato-5", "cucumber-3"]}');
INSERT INTO "deeds" VALUES('CCYN9T',4,0,'{"open": [{"seats": [2, 1], "cards": ["pepper-3", "carrot-5", "potato-4", "cucumber-4"]}]}');
INSERT INTO "deeds" VALUES('CCYN9T',4,1,'{"group": 0, "move": "lay", "by": 2}');
INSERT INTO "deeds" VALUES('CCYN9T',4,2,'{"group": 0, "move": "accuse", "by": 1}');
INSERT INTO "deeds" VALUES('CCYN9T',4,3,'{"group": 0, "move": "lay", "by": 1}');
INSERT INTO "deeds" VALUES('CCYN9T',4,4,'{"group": 0, "move": "accuse", "by": 2}');
INSERT INTO "deeds" VALUES('CCYN9T',4,5,'{"group": 0, "move": "lay", "by": 2}');
INSERT INTO "deeds" VALUES('CCYN9T',4,6,'{"group": 0, "move": "believe", "by": 1}');
INSERT INTO "deeds" VALUES('CCYN9T',4,7,'{"group": 0, "move": "lay", "by": 1}');
INSERT INTO "deeds" VALUES('CCYN9T',4,8,'{"group": 0, "move": "believe", "by": 2}');
INSERT INTO "deeds" VALUES('CCYN9T',5,0,'{"open": [{"seats": [1, 2, null], "seed": 4880343915695652}]}');
INSERT INTO "deeds" VALUES('CCYN9T',5,1,'{"group": 0, "sit": 2, "student": 3}');
INSERT INTO "deeds" VALUES('CCYN9T',5,2,'{"group": 0, "sit": 2, "student": null}');
INSERT INTO "deeds" VALUES('CCYN9T',5,3,'{"spotlight": 0}');
INSERT INTO "deeds" VALUES('CCYN9T',5,4,'{"group": 0, "move": "play bomb as tomato", "by": 1}');
INSERT INTO "deeds" VALUES('CCYN9T',5,5,'{"group": 0, "move": "play choice as potato", "by": 2}');
INSERT INTO "deeds" VALUES('CCYN9T',5,6,'{"group": 0, "move": "play potato-4", "by": null}');
INSERT INTO "deeds" VALUES('CCYN9T',5,7,'{"group": 0, "move": "play choice as aubergine", "by": 1}');
INSERT INTO "deeds" VALUES('CCYN9T',5,8,'{"group": 0, "move": "play carrot-6", "by": 2}');
INSERT INTO "deeds" VALUES('CCYN9T',5,9,'{"group": 0, "move": "accuse double", "by": null}');
INSERT INTO "deeds" VALUES('CCYN9T',5,10,'{"group": 0, "move": "play tomato-7 as carrot", "by": 2}');
INSERT INTO "deeds" VALUES('CCYN9T',5,11,'{"group": 0, "move": "play choice as pepper", "by": null}');
INSERT INTO "deeds" VALUES('CCYN9T',5,12,'{"group": 0, "move": "play reverse", "by": 1}');
INSERT INTO "deeds" VALUES('CCYN9T',5,13,'{"group": 0, "move": "play reverse", "by": null}');
INSERT INTO "deeds" VALUES('CCYN9T',5,14,'{"group": 0, "move": "play potato-3", "by": 1}');
INSERT INTO "deeds" VALUES('CCYN9T',5,15,'{"group": 0, "move": "play pepper-3", "by": 2}');
INSERT INTO "deeds" VALUES('CCYN9T',5,16,'{"group": 0, "move": "play bomb", "by": null}');
INSERT INTO "deeds" VALUES('CCYN9T',5,17,'{"group": 0, "move": "concede", "by": 1}');
INSERT INTO "deeds" VALUES('CCYN9T',5,18,'{"group": 0, "again": 1}');
INSERT INTO "deeds" VALUES('CCYN9T',5,19,'{"group": 0, "again": 2}');
INSERT INTO "deeds" VALUES('CCYN9T',5,20,'{"group": 0, "seed": 3052161970159001}');
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, title TEXT NOT NULL, created REAL NOT NULL, used REAL NOT NULL,
    simulated INTEGER NOT NULL, open INTEGER NOT NULL DEFAULT 1, locked INTEGER NOT NULL DEFAULT 0,
    hide_names INTEGER NOT NULL DEFAULT 0, current INTEGER
);
INSERT INTO "rooms" VALUES('CCYN9T','',1.79819244212905311589e+09,1.79819244447484517098e+09,0,1,0,0,5);
CREATE TABLE students (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, number INTEGER NOT NULL, name TEXT NOT NULL,
    token TEXT, simulated INTEGER NOT NULL, removed INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (room, number)
);
INSERT INTO "students" VALUES('CCYN9T',1,'Kid 1','c5aab6612e82c6ef45164fe55b4ce0f5cf64e59a78af1b37548c62429b7a722e',0,0);
INSERT INTO "students" VALUES('CCYN9T',2,'Zoë','590f3f7c902e2f72fe7bf992d0a5b024d863d90840fa8a29797d162b01ba69a7',0,0);
INSERT INTO "students" VALUES('CCYN9T',3,'',NULL,0,1);
COMMIT;
PRAGMA user_version = 1;
