import { type Failure, ok, type Result, unreadable } from "../rules/problem.ts";
import type { Access } from "./link.ts";

export function unreachable(address: string): Failure {
  return unreadable(
    "unreachable",
    `Setpiece does not answer at ${address}. Check that it is running, and your network.`,
  );
}

/** Asks the server, which answers with a `Result`. A body makes it a POST. */
export function request<T>(access: Access, path: string, body?: object): Promise<Result<T>> {
  return exchange(access, path, body, (response) => response.json());
}

export function download(access: Access, path: string): Promise<Result<Blob>> {
  return exchange(access, path, {}, async (response) => (response.ok ? ok(await response.blob()) : response.json()));
}

async function exchange<T>(
  { address, key }: Access,
  path: string,
  body: object | undefined,
  read: (response: Response) => Promise<Result<T>>,
): Promise<Result<T>> {
  const isFile = body instanceof Blob;
  const type = body && { "content-type": isFile ? "application/octet-stream" : "application/json" };
  try {
    const result = await read(
      await fetch(`${address}api/${path}`, {
        method: body ? "POST" : "GET",
        headers: { authorization: `Bearer ${key}`, ...type },
        body: isFile ? body : JSON.stringify(body),
      }),
    );
    return typeof result.ok === "boolean" ? result : unreachable(address);
  } catch {
    return unreachable(address);
  }
}
