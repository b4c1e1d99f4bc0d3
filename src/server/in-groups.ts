/** Something asked for, and the way to answer it. */
export interface Asked<Question, Answer> {
  readonly question: Question;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Gathers what is asked in one turn of the event loop, since a trip to SQLite costs more than what is done there. */
export function inGroups<Question, Answer>(
  answerAll: (group: readonly Asked<Question, Answer>[]) => void,
): (question: Question) => Promise<Answer> {
  const waiting: Asked<Question, Answer>[] = [];
  function answerWaiting(): void {
    const group = waiting.splice(0);
    try {
      answerAll(group);
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }
  return (question) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ question, resolve, reject }) === 1) setImmediate(answerWaiting);
    });
}
