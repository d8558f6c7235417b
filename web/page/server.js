// Carries a question to `simulate serve`.

// request returns an answer's body, and the name of its file if it is a download.
export async function request(route, query, signal) {
  const response = await fetch(route, { method: "POST", body: query, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("The page cannot reach simulate. Is `simulate serve` still running?");
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  const file = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)[1];
  return { body: await response.blob(), file };
}

// published is the address at which other people can open this page. There is none.
export const published = "";
