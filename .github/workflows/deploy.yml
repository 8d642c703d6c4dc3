# A push to main goes to production, and "Run workflow" sends any branch to the dev app. A pull
# request is only tested. docs/operating.md lists the variables and secrets; a job whose variable
# is not set is left out.
name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each target, so that an older build never lands on a newer one.
concurrency:
  group: ${{ github.event_name }}-${{ github.event.number }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    container:
      image: debian:bookworm
      # The browsers need a reaper and shared memory, and the test of a full disk mounts one.
      options: --init --shm-size=2g --privileged
    steps:
      - name: Install Git, without which the checkout is no repository
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - name: Keep the caches of ccache and clang-tidy
        uses: actions/cache@v4
        with:
          path: ~/.cache
          key: caches-${{ github.sha }}
          restore-keys: caches-
      - run: ./run test
      - uses: actions/upload-pages-artifact@v4
        if: github.event_name == 'push'
        with:
          path: build/web

  image:
    needs: test
    if: github.event_name != 'pull_request' && vars.IMAGE != ''
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    env:
      IMAGE: ${{ vars.IMAGE }}
    steps:
      - uses: actions/checkout@v5
      - run: docker build --tag "$IMAGE:$GITHUB_SHA" .
      - name: Try the image
        run: |
          docker run --detach --name game --publish 127.0.0.1:8080:8080 "$IMAGE:$GITHUB_SHA"
          deploy/wait_for_build.sh http://127.0.0.1:8080/ 30
          docker exec game littleworld health
      - name: Publish it under its commit
        env:
          REGISTRY_USER: ${{ vars.REGISTRY_USER || github.actor }}
          REGISTRY_TOKEN: ${{ secrets.REGISTRY_TOKEN || github.token }}
        run: |
          docker login "${IMAGE%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_TOKEN"
          docker push "$IMAGE:$GITHUB_SHA"
      - name: Publish main as latest
        if: github.event_name == 'push'
        run: |
          docker tag "$IMAGE:$GITHUB_SHA" "$IMAGE:latest"
          docker push "$IMAGE:latest"

  deploy:
    needs: image
    if: vars.CAPROVER_URL != ''
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment:
      name: ${{ github.event_name == 'push' && 'production' || 'dev' }}
      url: ${{ vars.SITE_URL }}
    steps:
      - uses: actions/checkout@v5
      - uses: caprover/deploy-from-github@v1.1.2
        with:
          server: ${{ vars.CAPROVER_URL }}
          app: ${{ vars.CAPROVER_APP }}
          token: ${{ secrets.CAPROVER_APP_TOKEN }}
          image: ${{ vars.IMAGE }}:${{ github.sha }}
      - name: Confirm that the site serves this build
        env:
          SITE_URL: ${{ vars.SITE_URL }}
        run: deploy/wait_for_build.sh "$SITE_URL"

  pages:
    needs: test
    if: github.event_name == 'push' && vars.PUBLISH_PAGES == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
