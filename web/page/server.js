// Carries a question to `simulate serve`.

/**
 * Returns an answer's body, and the name of its file if it is a download.
 * @type {(route: string, query: URLSearchParams, signal?: AbortSignal) => Promise<{body: Blob, file: string}>}
 */
export async function request(route, query, signal) {
  const response = await fetch(route, { method: "POST", body: query, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("The page cannot reach simulate. Is `simulate serve` still running?");
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  const file = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "";
  return { body: await response.blob(), file };
}

/** @type {string} The address at which other people can open this page. There is none. */
export const published = "";
