// The ways in and out for a game.

/** It reads just enough of a file that is too large for the program to refuse it. @param {Blob} blob @param {string} name */
function openFile(blob, name) {
  // A term that is being typed belongs to the game before.
  if (form.contains(document.activeElement)) /** @type {HTMLElement} */ (document.activeElement).blur();
  const TOO_MANY_BYTES = (4 << 20) + 1;
  inTurn(async () => {
    const picture = blob.type.startsWith("image/") && (await createImageBitmap(blob).catch(() => undefined));
    if (picture) return openPicture(picture);
    const reader = new FileReader();
    reader.readAsDataURL(blob.slice(0, TOO_MANY_BYTES));
    await new Promise((resolve) => reader.addEventListener("loadend", resolve));
    if (reader.error) return complain(`${name} cannot be read: ${reader.error.message}`);
    return lay({ table: { name, file: `${reader.result}`.split(",")[1] } }, true);
  });
}

/** @param {DataTransfer | null} data */
function openTransfer(data) {
  const [file] = data?.files ?? [];
  openFile(file ?? new Blob([data?.getData("text/plain") ?? ""]), file?.name ?? "pasted");
}

/** @param {string} wants @param {(taken: string) => unknown} use */
const take = (wants, use) =>
  inTurn(async () => {
    const reply = await ask({ table, wants });
    complain(reply.error);
    if (reply.taken) await use(reply.taken);
  });

/** @param {string} text */
function save(text) {
  // Another name keeps a browser from offering to replace the file that was opened.
  const download = `${(table.name ?? "board").replace(/\.\w+$/, "")}${table.game ? `-${table.game}` : ""}-counted.sgf`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-go-sgf" }));
  /** @type {HTMLElement} */ (make("a", { href, download })).click();
}

/** The link is shown too, since a browser may keep its clipboard shut. @param {string} packed */
function share(packed) {
  const field = /** @type {HTMLInputElement} */ (byId("link"));
  field.value = `${location.href.split("#")[0]}#${packed}`;
  field.hidden = false;
  field.select();
  complain("The link is selected below, for you to copy.", true);
  navigator.clipboard?.writeText(field.value).then(
    () => complain("The link is copied.", true),
    () => {},
  );
}

/** A link comes first, and then what the history has kept. */
function followAddress() {
  forgetUnwritten();
  const [link, kept] = [location.hash.slice(1), history.state];
  inTurn(async () => {
    if (link && (await lay({ link }, true))) return;
    if (link) remember(shown && table, location.href.split("#")[0], false);
    else if (kept) await lay({ table: kept });
    // This waits for the program, and has it unpack its models before the first real count.
    else
      await ask({ table: { file: btoa("(;SZ[7:5]AB[ca:cd][fa]AW[ea:ee];B[ce])") } }).then(({ error }) =>
        complain(error),
      );
  });
}

for (const picker of /** @type {HTMLInputElement[]} */ ([byId("file"), byId("camera")])) {
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) openFile(file, file.name);
    picker.value = "";
  });
}
byId("take").addEventListener("click", () => byId("camera").click());
byId("read").addEventListener("click", () =>
  openFile(new Blob([/** @type {HTMLTextAreaElement} */ (byId("pasted")).value]), "pasted"),
);
addEventListener(
  "paste",
  (event) =>
    (event.target instanceof Element && event.target.matches("input, textarea")) || openTransfer(event.clipboardData),
);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openTransfer(event.dataTransfer);
});
for (const button of byId("sizes").querySelectorAll("button")) {
  button.addEventListener("click", () => inTurn(() => lay({ table: { size: Number(button.value) } }, true)));
}
byId("save").addEventListener("click", () => take("sgf", save));
byId("share").addEventListener("click", () => take("link", share));
byId("print").addEventListener("click", () => print());
addEventListener("popstate", followAddress);
followAddress();
