import type { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { OutboundFailure, postOutbound } from "@/lib/outbound/post-outbound";
import { howToAllow, type ConnectedModel } from "./connected-model";

const MODEL_TIME_LIMIT_MS = 20_000;
const ANSWER_TOKENS_MAX = 1_500;
const ANSWER_BYTES_MAX = 1024 * 1024;

export interface Asking {
  signal?: AbortSignal | undefined;
  timeLimitMs?: number;
}

/**
 * One question, answered in the schema's shape. A failure is a `Refusal` in our own words, because the
 * endpoint's may repeat the key or the document.
 */
export async function askModel<Answer>(
  { baseUrl, model, apiKey, policy }: ConnectedModel,
  { system, prompt, schema }: { system: string; prompt: string; schema: z.ZodType<Answer> },
  { signal, timeLimitMs = MODEL_TIME_LIMIT_MS }: Asking = {},
): Promise<Answer> {
  const [{ APICallError, generateText, Output }, { createOpenAICompatible }] = await Promise.all([
    import("ai"),
    import("@ai-sdk/openai-compatible"),
  ]);
  const provider = createOpenAICompatible({
    name: "connected",
    baseURL: baseUrl,
    ...(apiKey && { apiKey }),
    supportsStructuredOutputs: true,
    async fetch(url, request) {
      const { status, body } = await postOutbound(
        url as string,
        {
          headers: Object.fromEntries(new Headers(request?.headers)),
          body: request?.body as string,
          signal: request?.signal ?? undefined,
          timeLimitMs,
          replyBytesMax: ANSWER_BYTES_MAX,
        },
        policy,
      );
      return new Response(body || null, { status });
    },
  });
  const deadline = AbortSignal.timeout(timeLimitMs);
  try {
    const { output } = await generateText({
      model: provider(model),
      system,
      prompt,
      output: Output.object({ schema }),
      maxOutputTokens: ANSWER_TOKENS_MAX,
      maxRetries: 0,
      abortSignal: signal ? AbortSignal.any([signal, deadline]) : deadline,
    });
    return output;
  } catch (error) {
    const fault = deadline.aborted
      ? "did not answer in time"
      : error instanceof OutboundFailure
        ? failureOf(error, baseUrl)
        : APICallError.isInstance(error)
          ? faultOf(error.statusCode)
          : "gave an answer that could not be used";
    throw new Refusal("SERVICE_UNAVAILABLE", `The connected model ${fault}.`);
  }
}

function failureOf({ reason }: OutboundFailure, baseUrl: string): string {
  return reason === "refused"
    ? `is at an address that this server does not send to. ${howToAllow(baseUrl)}`
    : "could not be reached";
}

function faultOf(status: number | undefined): string {
  if (status === undefined) return "could not be reached";
  if (status === 401 || status === 403) return "refused the API key";
  if (status === 404) return "was not found at that address, under that name";
  return status < 300 ? "gave an answer that could not be used" : `answered with the status ${status}`;
}
