// The page's own words, in English and Korean. The reports bring theirs.

/** @satisfies {Record<string, [string, string]>} */
const WORDS = {
  tagline: ["Find the input that breaks your solution, and why.", "내 풀이의 반례와 틀린 이유를 찾아 줍니다."],
  otherLang: ["한국어", "English"],
  theme: ["Switch between light and dark", "밝은 화면과 어두운 화면 바꾸기"],
  game: ["Problem", "문제 선택"],
  code: ["Your code", "내 코드"],
  language: ["Programming language", "프로그래밍 언어"],
  open: ["Open file", "파일 열기"],
  example: ["Example", "예시 보기"],
  leaveExample: ["My code", "내 코드로"],
  placeholder: ["Paste your code here, or drop a file.", "여기에 코드를 붙여 넣거나 파일을 끌어다 놓으세요."],
  check: ["Check", "채점하기"],
  cancel: ["Cancel", "취소"],
  privacy: ["Your code never leaves this browser.", "코드는 이 브라우저 밖으로 나가지 않습니다."],
  statement: ["Statement", "문제"],
  result: ["Result", "채점 결과"],
  own: ["Own input", "직접 입력"],
  hints: ["Show the hints", "힌트 보기"],
  welcome: ["It passes the samples, and still fails?", "예제는 맞는데 왜 틀릴까요?"],
  promiseInput: ["Get a failing input small enough to trace by hand.", "손으로 따라갈 수 있을 만큼 작은 반례를 찾습니다."],
  promiseRule: ["See which rule you broke, beside a replay of the right game.", "어떤 규칙을 틀렸는지 알려 주고, 올바른 진행과 나란히 재생합니다."],
  promiseLine: ["In Python, have the faulty line marked.", "Python이라면 틀린 줄까지 짚어 줍니다."],
  tryExample: ["Check an example of a wrong program", "틀린 코드 예시로 채점해 보기"],
  inputHelp: ["An input, as the problem gives it", "문제의 입력 형식대로 적어 주세요"],
  run: ["Run my code", "내 코드 실행"],
  solve: ["Solve and replay", "정답과 진행 보기"],
  share: ["Copy link", "링크 복사"],
  copied: ["Copied. It holds the input, and not your code.", "복사했습니다. 링크에는 입력만 담기고 코드는 담기지 않습니다."],
  notCopied: ["Copy the link from the address bar.", "주소 표시줄의 링크를 복사하세요."],
  replay: ["Replay", "리플레이"],
  fullScreen: ["Full screen", "전체 화면"],
  watch: ["Watch the replay", "리플레이 보기"],
  useInput: ["Run the failing input", "반례로 실행해 보기"],
  flags: ["Options that start with -- belong to the download.", "--로 시작하는 옵션은 내려받아 쓰는 프로그램의 기능입니다."],
  keys: ["In the editor, Esc and then Tab moves on.", "편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요."],
  download: ["Download gridsiege", "gridsiege 내려받기"],
  licences: ["Licences", "라이선스"],
  java: ["Java cannot run in the browser. It needs the download.", "Java는 브라우저에서 실행할 수 없습니다. 프로그램을 내려받아 채점해 주세요."],
  compiler: ["The first check downloads the compiler ({} MB).", "처음 채점할 때 컴파일러({} MB)를 내려받습니다."],
  isExample: ["This example has one mistake. Your own code is kept.", "실수가 하나 들어 있는 예시입니다. 내 코드는 그대로 보관되어 있습니다."],
  notSaved: ["This browser does not let the page save your code.", "이 브라우저에서는 코드를 저장할 수 없습니다."],
  noCode: ["Paste your code first, or open a file.", "먼저 코드를 붙여 넣거나 파일을 열어 주세요."],
  notSource: ["{} is not a Python, C, C++ or JavaScript source file of at most 1 MB.", "{} 파일은 열 수 없습니다. 1 MB 이하의 Python, C, C++, JavaScript 소스 파일을 골라 주세요."],
  offline: ["A download failed. Check your connection, and try again.", "파일을 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요."],
  broken: ["The page has failed, which says nothing about your program. Try again, in a recent browser, or use the download.", "페이지에 문제가 생겼습니다. 코드의 잘못은 아닙니다. 최신 브라우저에서 다시 시도하거나 프로그램을 내려받아 쓰세요."],
  downloading: ["Downloading", "내려받는 중"],
  starting: ["Starting", "준비 중"],
  compiling: ["Compiling", "컴파일 중"],
  running: ["Running", "실행 중"],
  search: ["Judging", "채점 중"],
  diagnosis: ["Looking for the cause", "원인 찾는 중"],
  shrinking: ["Shrinking the input", "반례 줄이는 중"],
  inspection: ["Looking for the line", "틀린 줄 찾는 중"],
};

/** @typedef {keyof typeof WORDS} Word */

/** @returns {Lang} */
export const currentLang = () => (document.documentElement.lang === "ko" ? "ko" : "en");

/**
 * @param {Word} word
 * @param {string} blank
 * @returns {string}
 */
export const say = (word, blank = "") => WORDS[word][currentLang() === "ko" ? 1 : 0].replace("{}", () => blank);

/**
 * @param {Lang} lang
 * @returns {void}
 */
export function speak(lang) {
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const { text, label } = /** @type {Record<string, Word>} */ (/** @type {HTMLElement} */ (element).dataset);
    if (text) element.textContent = say(text);
    else element.setAttribute("aria-label", say(label));
  }
}
