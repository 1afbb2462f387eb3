import { button, expect, paste, test, word } from "./fixtures";

test.describe("a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });
  const question = "Quer ver os significados em português?";

  test("is offered Portuguese, and reads with it", async ({ page }) => {
    await page.goto("/");
    await button(page, "Sim").click();
    await expect(page.getByText(question)).toBeHidden();
    await paste(page, "Plants live by photosynthesis.");
    await expect(word(page, "photosynthesis")).toHaveAttribute("data-gloss", "fotossíntese");
  });

  test("is not asked again after saying no", async ({ page }) => {
    await page.goto("/");
    await button(page, "Não, obrigado").click();
    await expect(page.getByText(question)).toBeHidden();
    await page.reload();
    await expect(page.getByText(question)).toBeHidden();
    await page.goto("/settings");
    await expect(page.getByLabel("Show meanings in")).toHaveValue("en");
  });
});

test.describe("an Arabic browser", () => {
  test.use({ locale: "ar-EG", viewport: { width: 360, height: 740 } });

  test("is asked from right to left", async ({ page }) => {
    await page.goto("/");
    await expect(button(page, "نعم")).toHaveCSS("direction", "rtl");
  });
});

test("the site and its manifest follow the browser, and only another language is offered", async ({
  request,
}) => {
  for (const [accepted, locale, offered] of [
    ["es-MX", "es"],
    ["es-419,es;q=0.9,en;q=0.8", "es"],
    ["zh-CN,zh;q=0.9", "zh"],
    ["zh-Hans-CN", "zh"],
    ["zh-TW,zh;q=0.9,en-US;q=0.8", "zh"],
    ["en-US,en;q=0.9,zh-Hans;q=0.8", "en", "zh"],
    ["ca,es;q=0.9,en;q=0.8", "es", "ca"],
  ]) {
    const headers = { "accept-language": accepted };
    const html = await (await request.get("/", { headers })).text();
    const answers = html.match(/<button[^>]*name="glossLanguage"[^>]*>/g) ?? [];
    expect(html, accepted).toContain(`<html lang="${locale}"`);
    expect(answers.map((answer) => answer.match(/value="(\w+)"/)[1])).toEqual(
      offered ? [offered, locale] : [],
    );
    expect((await (await request.get("/manifest.webmanifest", { headers })).json()).lang).toBe(locale);
  }
});

test.describe("a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("gets Chinese fonts, and finds each language by its own name", async ({ page }) => {
    await page.goto("/settings");
    await expect(page.getByRole("heading", { name: "设置" })).toHaveCSS("font-family", /PingFang SC/);
    const choice = page.getByLabel("界面语言");
    await expect(choice.locator("option")).toHaveText(["跟随浏览器", "日本語", "中文", "English", "Español"]);
    await expect(async () => {
      await choice.selectOption({ label: "Español" }, { timeout: 2000 });
      await expect(page.getByRole("heading", { name: "Ajustes" })).toBeVisible({ timeout: 5000 });
    }).toPass();
  });
});
