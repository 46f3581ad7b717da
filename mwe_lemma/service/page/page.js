const $ = (id) => document.getElementById(id);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
// The service counts code points, and a text area counts UTF-16 units.
const codePoints = (text, units) => [...text.slice(0, units)].length;
const newest = {};

// The reply, or nothing if the request failed or a newer one has overtaken it.
async function ask(path, question) {
  const turn = (newest[path] = Symbol());
  const headers = { "Content-Type": "application/json" };
  if ($("key").value) headers.Authorization = `Bearer ${$("key").value}`;
  const body = question && JSON.stringify({ language: $("language").value || null, ...question });
  try {
    const response = await fetch(`v1/${path}`, { method: body ? "POST" : "GET", headers, body });
    const reply = await response.json();
    if (turn !== newest[path]) return undefined;
    if (response.status === 401) $("key-field").hidden = false;
    $("fault").textContent = response.ok ? "" : reply.detail;
    return response.ok ? reply : undefined;
  } catch {
    $("fault").textContent = "The service did not answer.";
    return undefined;
  }
}

// Only textContent is ever set, so markup in a text stays text.
function fill(table, rows) {
  table.hidden = rows.length === 0;
  table.tBodies[0].replaceChildren();
  for (const { cells, last } of rows) {
    const row = table.tBodies[0].insertRow();
    row.classList.toggle("last", Boolean(last));
    for (const cell of cells) row.insertCell().textContent = cell ?? "";
  }
}

async function showPhrase() {
  const { value, selectionStart, selectionEnd } = $("text");
  const chosen = value.slice(selectionStart, selectionEnd);
  if (!chosen.trim()) return;
  const start = selectionStart + chosen.length - chosen.trimStart().length;
  const span = [start, start + chosen.trim().length].map((units) => codePoints(value, units));
  const [result] = (await ask("spans", { text: value, spans: [span], n_best: 5 }))?.results ?? [];
  if (!result) return;
  if (result.source === "kept") {
    $("fault").textContent = "That is too long for a phrase.";
    return fill($("phrase"), []);
  }
  const likely = result.alternatives.filter(([, share]) => share >= 0.0005);
  const lemmas = [[result.lemma, result.confidence], ...likely];
  $("phrase").caption.textContent = result.form;
  fill($("phrase"), lemmas.map(([lemma, share]) => ({ cells: [lemma, percent(share)] })));
}

async function showWords() {
  const reply = await ask("text", { text: $("text").value });
  if (!reply) return;
  const row = (word, place, words) => ({
    cells: [word.form, word.lemma, word.pos, word.tag, percent(word.confidence)],
    last: place === words.length - 1,
  });
  fill($("words"), reply.results.flatMap((words) => words.map(row)));
}

async function listLanguages() {
  const names = await ask("languages");
  if (names) $("language").replaceChildren(...names.map((name) => new Option(name)));
}

function forget() {
  delete newest.spans;
  delete newest.text;
  for (const table of ["phrase", "words"]) fill($(table), []);
}

let pause;
for (const event of ["select", "selectionchange"]) {
  $("text").addEventListener(event, () => {
    clearTimeout(pause);
    pause = setTimeout(showPhrase, 150);
  });
}
$("text").addEventListener("input", forget);
$("language").addEventListener("change", () => (forget(), showPhrase()));
$("show-words").addEventListener("click", showWords);
$("key").addEventListener("change", listLanguages);
listLanguages();
