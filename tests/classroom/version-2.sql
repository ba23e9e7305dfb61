-- A class database of version 2, with one vote in an open round. The room's secret is "sample".
CREATE TABLE class_schema (version INTEGER PRIMARY KEY);
CREATE TABLE class_rooms (
  code TEXT PRIMARY KEY, secret_hash TEXT NOT NULL, started BIGINT NOT NULL, moved BIGINT NOT NULL,
  ended BOOLEAN NOT NULL, revision BIGINT NOT NULL, screen JSON,
  locked BOOLEAN DEFAULT FALSE NOT NULL, bytes BIGINT DEFAULT 0 NOT NULL
);
CREATE TABLE class_students (
  room TEXT REFERENCES class_rooms ON DELETE CASCADE, token_hash TEXT, arrived BIGINT DEFAULT 0 NOT NULL,
  PRIMARY KEY (room, token_hash)
);
CREATE TABLE class_questions (
  room TEXT REFERENCES class_rooms ON DELETE CASCADE, number INTEGER, identity TEXT NOT NULL,
  place JSON NOT NULL, ballot JSON NOT NULL, task JSON, revealed BOOLEAN NOT NULL,
  rounds_shown INTEGER DEFAULT 0 NOT NULL, PRIMARY KEY (room, number)
);
CREATE TABLE class_votes (
  room TEXT REFERENCES class_rooms ON DELETE CASCADE, question INTEGER, round INTEGER, token_hash TEXT,
  answer TEXT NOT NULL, sent BIGINT NOT NULL, given TEXT, PRIMARY KEY (room, question, round, token_hash)
);
CREATE INDEX class_votes_by_student ON class_votes (room, token_hash);
INSERT INTO class_schema VALUES (2);
INSERT INTO class_rooms VALUES (
  'BCDFG', 'af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf', 1800000000, 1800000000, FALSE, 2,
  '{"place": {"lesson": "old", "lesson_title": "Old", "step": "misses", "title": "Misses"},
    "phase": "vote", "line": null, "question": 1, "tab": "b2"}',
  FALSE, 7900
);
INSERT INTO class_students VALUES ('BCDFG', 'a1', 1);
INSERT INTO class_questions VALUES (
  'BCDFG', 1, 'old/misses/task/0f',
  '{"lesson": "old", "lesson_title": "Old", "step": "misses", "title": "Misses"}',
  '{"kind": "choose", "question": "Which shows the misses?", "live": {}, "options": ["Accuracy", "Recall"]}',
  '{"kind": "choose", "fingerprint": "0f", "question": "Which shows the misses?", "idea": null, "conceal": [],
    "keyed": true, "scored": true, "hint": "", "solution": "", "see": null, "options": [
      {"name": "accuracy", "text": "Accuracy", "correct": false, "why": "It hides them.", "label": null,
       "misconception": null, "idea": null},
      {"name": "recall", "text": "Recall", "correct": true, "why": "Each lowers it.", "label": null,
       "misconception": null, "idea": null}]}',
  FALSE, 0
);
INSERT INTO class_votes VALUES ('BCDFG', 1, 1, 'a1', '{"option": "accuracy"}', 1, '{"letter":"A"}');
