from playwright.sync_api import expect


def test_the_api_docs_load_from_the_server_alone_and_can_try_a_route(server, devices):
    page, asked = devices.screen(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{server.url}/api/docs")
    page.get_by_text("/healthz").first.click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"ok"')
    assert all(url.startswith((server.url, "data:")) for url in asked)
