"""A real WordPress without our plugin, of which the service knows nothing but the address."""

import pytest

from tests.support.block_mistakes import MISTAKES, paragraphs
from tests.support.examples import SENTENCES, named_files
from tests.support.servers import until

THEME = """<!doctype html><html <?php language_attributes(); ?>><head><meta charset="utf-8">
<title><?php echo wp_get_document_title(); ?></title><?php wp_head(); ?></head><body>
<nav><ul style="line-height: 2"><?php wp_list_pages( 'title_li=' ); ?></ul></nav>
<main><?php while ( have_posts() ) : the_post(); ?>
<h1><a href="<?php the_permalink(); ?>"><?php the_title(); ?></a></h1>
<?php if ( is_singular() ) { the_content(); } endwhile; ?></main>
<footer><button class="to-top" style="width: 3em; height: 3em"></button></footer><?php wp_footer(); ?></body></html>
"""
GERMAN_THEME = """<!doctype html><html lang="de"><head><meta charset="utf-8"><title>Brot</title><?php wp_head(); ?>
<style>img { max-width: 100% }</style></head><body><nav><a href="/">Start</a></nav>
<main><?php the_post(); ?><h1><?php the_title(); ?></h1><div class="entry-content"><?php the_content(); ?></div></main>
<?php wp_footer(); ?></body></html>
"""
PHOTO = '<!-- wp:image --><figure class="wp-block-image"><img src="/wp-admin/images/wordpress-logo.png"/></figure>'
PUBLISH = "return wp_insert_post(['post_status' => 'publish', 'post_title' => '{}', 'post_content' => '{}']);"


@pytest.fixture(scope="module")
def wp(fresh):
    fresh.use_theme(THEME)
    fresh.php("update_option('blog_public', 1);")
    fresh.post_id = fresh.php(PUBLISH.format("Torten", PHOTO + "<!-- /wp:image -->"))
    return fresh


def permalinks(wp, structure):
    wp.php(f"update_option('permalink_structure', '{structure}'); delete_option('rewrite_rules');")


def scan(site, **body):
    queued = until(
        lambda: site.request("POST", "/sites/current/scan-requests", body).json().get("id"), what="a scanner"
    )
    return until(lambda: (now := site.get(f"/scans/{queued}"))["finished_at"] and now, 90, what="the scan")


def found(site):
    return {one["rule"]: one["pages"] for one in site.barriers()}


def test_its_sitemap_leads_to_every_page_and_a_deleted_post_takes_its_barrier_along(scanned_org, wp):
    permalinks(wp, "/%postname%/")
    site = scanned_org.site(url=wp.url)
    first = scan(site)
    # The start page, a page, two posts, and the archives of a category and an author, to which nothing links.
    assert (first["pages_assessed"], found(site)) == (6, {"button-name": 6, "image-alt": 1})

    wp.php(f"wp_trash_post({wp.post_id});")
    second = scan(site, changed_only=True)
    wp.php(f"wp_untrash_post({wp.post_id}); wp_publish_post({wp.post_id});")
    assert (second["diff"]["new_barriers"], found(site)) == (0, {"button-name": 5})
    assert 1 < second["pages_unchanged"] < 5  # the lists of posts have changed


def test_with_plain_permalinks_its_links_lead_to_the_barriers(scanned_org, wp):
    permalinks(wp, "")
    site = scanned_org.site(url=wp.url)
    assert scan(site)["pages_failed"] == 0
    assert found(site).keys() == {"button-name", "image-alt"}


def test_a_mistake_of_each_kind_is_noticed_with_a_picture_and_its_twin_is_not(scanned_org, wp):
    (folder := wp.root / "files").mkdir()
    for path, content in named_files().items():
        (folder / path[1:]).write_bytes(content if isinstance(content, bytes) else content.encode())
    wp.use_theme(GERMAN_THEME, "german")
    mistakes, twins = zip(*MISTAKES.values(), strict=True)
    contents = [paragraphs(SENTENCES) + one for one in (*mistakes, paragraphs(SENTENCES).join(twins))]
    paths = [f"/?page_id={one}" for one in wp.publish({f"Brot {at}": one for at, one in enumerate(contents)})]
    site = scanned_org.site(url=wp.url)
    assert scan(site, pages=paths)["pages_assessed"] == len(paths)

    noticed = [site.barriers(page_url=path) + site.barriers(page_url=path, needs_review="true") for path in paths]
    assert [[one["rule"] for one in on_page] for on_page in noticed] == [*([rule] for rule in MISTAKES), []]
    everything = site.barriers() + site.barriers(needs_review="true")
    assert [one["rule"] for one in everything if not one["picture_url"]] == []
    assert "“Alternative text”" in next(one["remedy"] for one in everything if one["rule"] == "image-alt-empty")
    again = scan(site, pages=paths[7::4])["diff"]
    assert {name: count for name, count in again.items() if count} == {}
