# 교수자의 비공개 저장소에 .github/workflows/grade.yml로 둡니다. 설명: docs/platforms/instructor-ci.md
name: 채점

on:
  schedule:
    # UTC입니다. 한국 시간으로 매일 0시 10분.
    - cron: "10 15 * * *"
  workflow_dispatch:
    inputs:
      deliver:
        description: 피드백을 학생 저장소로 보냅니다
        type: boolean
        default: false

# 결과를 아래 브랜치에 보관하고, 다음 실행이 이어받습니다. 과제가 바뀌면 이름도 바꾸세요.
env:
  RESULTS_BRANCH: grades

permissions:
  contents: write

concurrency: grade

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      # 공개 저장소에서는 정답과 성적이 모두에게 보입니다.
      - name: 비공개 저장소인지 확인
        env:
          GH_TOKEN: ${{ github.token }}
        run: test "$(gh api "repos/$GITHUB_REPOSITORY" --jq .private)" = true
      # numpy의 버전이 바뀌면 검사 입력도 바뀔 수 있습니다. 과제 중간에는 고치지 마세요.
      - name: 채점기 설치
        run: python -m pip install --quiet . numpy==2.6.0
      - name: 지난 결과 가져오기
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git init -q "$RUNNER_TEMP/kept"
          cd "$RUNNER_TEMP/kept"
          git config credential.helper '!gh auth git-credential'
          git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          found=$(git ls-remote origin "refs/heads/$RESULTS_BRANCH")
          if [ -n "$found" ]; then git pull -q --depth 1 origin "$RESULTS_BRANCH"; fi
      - name: 답안 모으기
        if: ${{ hashFiles('submissions.zip') == '' }}
        env:
          GRADER_GIT_TOKEN: ${{ secrets.STUDENT_REPOS_TOKEN }}
        run: grader collect repositories.csv --out "$RUNNER_TEMP/kept/collected"
      # 학생 코드는 이 단계에서만 돌고, 이 단계에는 토큰이 없습니다.
      - name: 채점
        run: |
          submissions="$RUNNER_TEMP/kept/collected"
          if [ -f submissions.zip ]; then submissions=submissions.zip; fi
          options=()
          for file in course policy.toml {roster,sheet,overrides}.{csv,xlsx}; do
            if [ -e "$file" ]; then options+=("--${file%.*}" "$file"); fi
          done
          grader grade "$submissions" --out "$RUNNER_TEMP/kept/grades" "${options[@]}"
      - name: 결과를 브랜치에 보관
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cd "$RUNNER_TEMP/kept"
          git add --all
          if ! git diff --cached --quiet; then
            git -c user.name=grader -c user.email=grader@example.invalid commit -q -m 채점
            git push -q origin "HEAD:refs/heads/$RESULTS_BRANCH"
          fi
      - name: 내려받을 수 있게 올리기
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: grades
          path: |
            ${{ runner.temp }}/kept/grades
            ${{ runner.temp }}/kept/collected
      - name: 피드백 보내기
        if: ${{ inputs.deliver }}
        env:
          GRADER_GIT_TOKEN: ${{ secrets.STUDENT_REPOS_TOKEN }}
        run: grader deliver "$RUNNER_TEMP/kept/grades"
