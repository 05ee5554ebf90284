# 교수자의 비공개 저장소에 .github/workflows/grade.yml로 둡니다. 설명: docs/instructor-ci.md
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

permissions:
  contents: read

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
          python-version: "3.13"
      # 공개 저장소에서는 정답과 성적이 모두에게 보입니다.
      - name: 비공개 저장소인지 확인
        env:
          GH_TOKEN: ${{ github.token }}
        run: test "$(gh api "repos/$GITHUB_REPOSITORY" --jq .private)" = true
      # numpy의 버전이 바뀌면 검사 입력도 바뀔 수 있습니다. 과제 중간에는 고치지 마세요.
      - name: 채점기 설치
        run: python -m pip install --quiet . numpy==2.4.6
      - name: 답안 모으기
        env:
          GRADER_GIT_TOKEN: ${{ secrets.STUDENT_REPOS_TOKEN }}
        run: grader collect repositories.csv --out "$RUNNER_TEMP/collected"
      # 학생 코드는 이 단계에서만 돌고, 이 단계에는 토큰이 없습니다.
      - name: 채점
        run: |
          options=()
          if [ -f policy.toml ]; then options+=(--policy policy.toml); fi
          if [ -f overrides.csv ]; then options+=(--overrides overrides.csv); fi
          grader grade "$RUNNER_TEMP/collected" --out "$RUNNER_TEMP/grades" "${options[@]}"
      - name: 성적과 피드백 보관
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: grades
          path: |
            ${{ runner.temp }}/grades
            ${{ runner.temp }}/collected
      - name: 피드백 보내기
        if: ${{ inputs.deliver }}
        env:
          GRADER_GIT_TOKEN: ${{ secrets.STUDENT_REPOS_TOKEN }}
        run: grader deliver "$RUNNER_TEMP/grades"
