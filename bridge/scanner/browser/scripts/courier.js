// Fetches a file for `courier.py`, which learns its status and headers from the network's events.
async function fetchFile(url, headers, mostBytes, milliseconds) {
  const options = { headers, redirect: "manual", credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" };
  const parts = [];
  let size = 0;
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(milliseconds) });
    for await (const part of response.body ?? []) {
      parts.push(part);
      if ((size += part.length) > mostBytes) break;
    }
  } catch (error) {
    return { error: error.name };
  }
  const reader = new FileReader();
  reader.readAsDataURL(new Blob(parts).slice(0, mostBytes));
  await new Promise((done) => (reader.onloadend = done));
  return { base64: reader.result.split(",")[1] ?? "", is_cut: size > mostBytes };
}
