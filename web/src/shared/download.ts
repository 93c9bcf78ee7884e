export function download(name: string, type: string, text: string) {
  const href = `data:${type},${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
