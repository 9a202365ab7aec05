"""Laizi Dou Dizhu (赖子斗地主)."""
