import { useRef, useState } from "preact/hooks";

import { useAnswer } from "../api/use-answer";
import { language, say } from "../words/say";
import { faultIn, isOpened, outlineOf, source } from "./record";
import { Viewer } from "./viewer";

export function Replay() {
  const text = source.value?.text;
  const [answer] = useAnswer(
    async () => ({ text, outline: text ? await outlineOf(text) : undefined }),
    [text, language.value],
  );
  if (!text) return <Opener text="" problem="" />;
  if (answer?.text !== text || !answer.outline) return null;
  const { outline } = answer;
  if (isOpened(outline)) return <Viewer key={text} whole={text} opened={outline} />;
  return <Opener key={text} text={outline.text && text} problem={faultIn(outline)} />;
}

function Opener({ text, problem }: { text: string; problem: string }) {
  const [draft, setDraft] = useState(text);
  const [file, setFile] = useState<File>();
  const picker = useRef<HTMLInputElement>(null);
  const [fileProblem] = useAnswer(async () => {
    if (!file) return "";
    const outline = await outlineOf(file);
    if (!outline.text) return faultIn(outline);
    setFile(undefined);
    source.value = { text: outline.text, commitment: "" };
    return "";
  }, [file, language.value]);
  const shownProblem = file ? fileProblem : problem;

  function openDraft() {
    setFile(undefined);
    source.value = { text: draft, commitment: "" };
  }

  return (
    <div class="panel">
      <label class="field">
        {say("replay.paste")}
        <textarea
          rows={10}
          placeholder={say("replay.where_from")}
          spellcheck={false}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </label>
      {shownProblem && (
        <p class="problem" role="alert">
          {shownProblem}
        </p>
      )}
      <div class="row">
        <button class="primary" disabled={!draft.trim()} onClick={openDraft}>
          {say("replay.open")}
        </button>
        <button onClick={() => picker.current?.click()}>{say("replay.file")}</button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            setFile(input.files?.[0]);
            // Or choosing the same file again, once it is mended, would be no change.
            input.value = "";
          }}
        />
      </div>
    </div>
  );
}
