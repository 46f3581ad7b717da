const keyForm = document.getElementById("key-form");
const keyField = document.getElementById("key");
const languageField = document.getElementById("language");
const textField = document.getElementById("text");
const namesHint = document.getElementById("names-hint");
const wordsButton = document.getElementById("show-words");
const working = document.getElementById("working");
const fault = document.getElementById("fault");
const licenceNote = document.getElementById("licence");
const phraseTable = document.getElementById("phrase");
const formsTable = document.getElementById("forms");
const wordsTable = document.getElementById("words");
const markedText = document.getElementById("marked");
const namesTable = document.getElementById("names");

const SELECTION_PAUSE = 150; // milliseconds
const TYPING_PAUSE = 400;
const LEAST_CONFIDENCE = 0.0005; // anything less would read 0.0%
const CASE_NAMES = {
  nom: "nominative",
  gen: "genitive",
  dat: "dative",
  acc: "accusative",
  inst: "instrumental",
  loc: "locative",
  voc: "vocative",
};
const KIND_NAMES = {
  PER: "person",
  ORG: "organisation",
  LOC: "place",
  PRO: "product",
  EVT: "event",
};

let served = []; // the languages, each with its details

// By path, the controller of the request that is under way.
const underWay = new Map();

function showWorking() {
  working.textContent = underWay.size > 0 ? "Working…" : "";
}

// The service stops work on a request that is aborted.
function abort(path) {
  underWay.get(path)?.abort();
  underWay.delete(path);
  showWorking();
}

function requestHeaders() {
  const headers = { "Content-Type": "application/json" };
  const key = keyField.value.trim();
  if (key) {
    // A header takes bytes, one for each character.
    const bytes = new TextEncoder().encode(key);
    headers.Authorization = `Bearer ${String.fromCharCode(...bytes)}`;
  }
  return headers;
}

function showRefusal(status, detail) {
  if (status === 401) {
    keyForm.hidden = false;
    fault.textContent = keyField.value ? "That API key is wrong." : "This service needs an API key.";
  } else if (status === 413) {
    fault.textContent = "That text is too long.";
  } else {
    fault.textContent = detail;
  }
}

// The reply, or null if the request failed or was aborted.
async function ask(path, question) {
  abort(path);
  const controller = new AbortController();
  underWay.set(path, controller);
  showWorking();
  fault.textContent = "";
  const request = { headers: requestHeaders(), signal: controller.signal };
  if (question) {
    request.method = "POST";
    request.body = JSON.stringify({ language: languageField.value || null, ...question });
  }
  try {
    const response = await fetch(`v1/${path}`, request);
    const reply = await response.json();
    if (response.ok) return reply;
    showRefusal(response.status, reply.detail);
  } catch {
    if (!controller.signal.aborted) fault.textContent = "The service did not answer.";
  } finally {
    if (underWay.get(path) === controller) underWay.delete(path);
    showWorking();
  }
  return null;
}

function clear(table) {
  table.hidden = true;
  table.tBodies[0].replaceChildren();
}

// Only textContent is ever set, so markup in a text stays text.
function addRow(table, cells) {
  const row = document.createElement("tr"); // insertRow would count the rows each time
  for (const cell of cells) row.insertCell().textContent = cell ?? "";
  table.tBodies[0].append(row);
  table.hidden = false;
  return row;
}

function percent(confidence) {
  return `${(100 * confidence).toFixed(1)}%`;
}

// The service counts code points, and a text area counts UTF-16 units.
function countCodePoints(text) {
  return [...text].length;
}

// The selection without the spaces around it, or null if nothing else is selected.
function selectedSpan() {
  const { value, selectionStart, selectionEnd } = textField;
  const selected = value.slice(selectionStart, selectionEnd);
  const phrase = selected.trim();
  if (!phrase) return null;
  const leadingSpaces = selected.length - selected.trimStart().length;
  const start = countCodePoints(value.slice(0, selectionStart + leadingSpaces));
  return { start, end: start + countCodePoints(phrase) };
}

async function showPhrase() {
  const span = selectedSpan();
  if (!span) return;
  const reply = await ask("spans", { text: textField.value, spans: [span], n_best: 5 });
  if (underWay.has("spans")) return; // a newer selection has overtaken this one
  abort("inflections");
  clear(phraseTable);
  clear(formsTable);
  if (!reply) return;
  const [result] = reply.results;
  if (result.source === "kept") {
    fault.textContent = "That is too long for a phrase.";
    return;
  }
  phraseTable.caption.textContent = result.form;
  addRow(phraseTable, [result.lemma, percent(result.confidence)]);
  for (const [lemma, confidence] of result.alternatives) {
    if (confidence >= LEAST_CONFIDENCE) addRow(phraseTable, [lemma, percent(confidence)]);
  }
  if (listedLanguage()?.inflects) await showForms(result.lemma);
}

async function showForms(lemma) {
  const reply = await ask("inflections", { phrases: [lemma] });
  if (!reply) return;
  formsTable.caption.textContent = `The forms of ${lemma}`;
  for (const result of reply.results) {
    addRow(formsTable, [CASE_NAMES[result.case], result.form, percent(result.confidence)]);
  }
}

async function showWords() {
  clear(wordsTable);
  const reply = await ask("text", { text: textField.value });
  if (!reply) return;
  if (reply.results.length === 0) fault.textContent = "There are no words in the text.";
  for (const sentence of reply.results) {
    const rows = sentence.map((word) =>
      addRow(wordsTable, [word.form, word.lemma, word.pos, word.tag, percent(word.confidence)]),
    );
    rows.at(-1).classList.add("ends-sentence");
  }
}

function marked(text, kind) {
  const mark = document.createElement("mark");
  mark.textContent = text;
  mark.className = kind;
  return mark;
}

function markMentions(text, names) {
  const codePoints = [...text];
  const mentions = names.flatMap((name) => name.mentions.map((mention) => ({ name, mention })));
  mentions.sort((first, second) => first.mention.start - second.mention.start);
  markedText.replaceChildren();
  let done = 0;
  for (const { name, mention } of mentions) {
    const mark = marked(mention.form, name.kind);
    mark.title = `${name.lemma} (${KIND_NAMES[name.kind]})`;
    markedText.append(codePoints.slice(done, mention.start).join(""), mark);
    done = mention.end;
  }
  markedText.append(codePoints.slice(done).join(""));
}

async function showNames() {
  const text = textField.value;
  if (!listedLanguage()?.finds_names || !text.trim()) return;
  const reply = await ask("names", { text });
  if (!reply) return;
  clear(namesTable);
  markedText.hidden = false;
  if (reply.results.length === 0) {
    markedText.textContent = "No names were found.";
    return;
  }
  markMentions(text, reply.results);
  reply.results.sort((first, second) => second.mentions.length - first.mentions.length);
  for (const { lemma, kind, mentions } of reply.results) {
    const forms = new Set(mentions.map((mention) => mention.form));
    const row = addRow(namesTable, [lemma, "", [...forms].join("; "), mentions.length]);
    row.cells[1].append(marked(KIND_NAMES[kind], kind));
  }
}

// The service names the languages that it knows. The browser may know a user's own.
function languageName(code, name) {
  if (name !== code) return name;
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code);
  } catch {
    return code; // a model's language need not be a well-formed code
  }
}

// The choice lives in the address, so it survives Back, a reload and a bookmark.
function rememberLanguage() {
  history.replaceState(null, "", `?${new URLSearchParams({ language: languageField.value })}`);
}

function listedLanguage() {
  return served.find(({ language }) => language === languageField.value);
}

// The page offers what the language has models for. A text of the user's own is never replaced.
function showLanguage() {
  const { licence, example, tags_words, finds_names } = listedLanguage();
  licenceNote.textContent = `The model's data and terms: ${licence}`;
  wordsButton.hidden = !tags_words;
  namesHint.hidden = !finds_names;
  if (!textField.value || served.some((other) => other.example === textField.value)) {
    textField.value = example;
  }
}

async function listLanguages() {
  const reply = await ask("languages?details=true");
  if (!reply) return;
  served = reply;
  const remembered = new URLSearchParams(location.search).get("language");
  languageField.replaceChildren(
    ...served.map(({ language, name }) => new Option(languageName(language, name), language)),
  );
  if (served.some(({ language }) => language === remembered)) languageField.value = remembered;
  showLanguage();
  showNames();
}

function forgetResults() {
  abort("spans");
  abort("inflections");
  abort("text");
  abort("names");
  clear(phraseTable);
  clear(formsTable);
  clear(wordsTable);
  clear(namesTable);
  markedText.hidden = true;
  fault.textContent = "";
}

let selectionTimer;
for (const event of ["select", "selectionchange"]) {
  textField.addEventListener(event, () => {
    clearTimeout(selectionTimer);
    selectionTimer = setTimeout(showPhrase, SELECTION_PAUSE);
  });
}
let typingTimer;
textField.addEventListener("input", () => {
  forgetResults();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(showNames, TYPING_PAUSE);
});
languageField.addEventListener("change", () => {
  rememberLanguage();
  showLanguage();
  forgetResults();
  showPhrase();
  showNames();
});
wordsButton.addEventListener("click", showWords);
keyField.addEventListener("change", listLanguages);
keyForm.addEventListener("submit", (event) => {
  event.preventDefault();
  listLanguages();
});
listLanguages();
